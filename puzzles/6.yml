# A long rung, crossed from the right.
width: 5
height: 3
horizontalLines: [[1, 2], [2, 2], [3, 2], [4, 1]]
startLocation: 5
solution: 1
board: |
  1 2 3 4 5
  | | | |-|
  |-|-|-| |
  | | | | |
  1 2 3 4 5
boardWithSolution: |
  1 2 3 4 5
  | | | xxx
  xxxxxxx |
  x | | | |
  1 2 3 4 5
