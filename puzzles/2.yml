# The second board of the challenge's text.
width: 4
height: 5
horizontalLines: [[1, 3], [2, 2], [2, 4], [3, 1], [3, 5]]
startLocation: 1
solution: 4
board: |
  1 2 3 4
  | | |-|
  | |-| |
  |-| | |
  | |-| |
  | | |-|
  1 2 3 4
boardWithSolution: |
  1 2 3 4
  x | |-|
  x |-| |
  xxx | |
  | xxx |
  | | xxx
  1 2 3 4
