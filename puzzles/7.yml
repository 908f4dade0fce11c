# A path that passes under a long rung.
width: 4
height: 3
horizontalLines: [[1, 1], [1, 2], [2, 2], [2, 3]]
startLocation: 1
solution: 3
board: |
  1 2 3 4
  |-| | |
  |-|-| |
  | |-| |
  1 2 3 4
boardWithSolution: |
  1 2 3 4
  xxx | |
  |-x-| |
  | xxx |
  1 2 3 4
