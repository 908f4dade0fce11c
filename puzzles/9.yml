# A zigzag back to the start.
width: 2
height: 4
horizontalLines: [[1, 1], [1, 2], [1, 3], [1, 4]]
startLocation: 2
solution: 2
board: |
  1 2
  |-|
  |-|
  |-|
  |-|
  1 2
boardWithSolution: |
  1 2
  xxx
  xxx
  xxx
  xxx
  1 2
