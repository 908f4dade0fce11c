# The first board of the challenge's text.
width: 4
height: 4
horizontalLines: [[2, 1], [1, 2], [2, 3], [3, 4]]
startLocation: 1
solution: 4
board: |
  1 2 3 4
  | |-| |
  |-| | |
  | |-| |
  | | |-|
  1 2 3 4
boardWithSolution: |
  1 2 3 4
  x |-| |
  xxx | |
  | xxx |
  | | xxx
  1 2 3 4
