# No rows.
width: 3
height: 0
horizontalLines: []
startLocation: 3
solution: 3
board: |
  1 2 3
  1 2 3
boardWithSolution: |
  1 2 3
  1 2 3
