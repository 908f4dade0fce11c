# No rungs.
width: 3
height: 2
horizontalLines: []
startLocation: 2
solution: 2
board: |
  1 2 3
  | | |
  | | |
  1 2 3
boardWithSolution: |
  1 2 3
  | x |
  | x |
  1 2 3
