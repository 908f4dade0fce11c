# One line.
width: 1
height: 3
horizontalLines: []
startLocation: 1
solution: 1
board: |
  1
  |
  |
  |
  1
boardWithSolution: |
  1
  x
  x
  x
  1
