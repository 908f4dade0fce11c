# A staircase across the whole board.
width: 6
height: 5
horizontalLines: [[5, 1], [4, 2], [3, 3], [2, 4], [1, 5]]
startLocation: 6
solution: 1
board: |
  1 2 3 4 5 6
  | | | | |-|
  | | | |-| |
  | | |-| | |
  | |-| | | |
  |-| | | | |
  1 2 3 4 5 6
boardWithSolution: |
  1 2 3 4 5 6
  | | | | xxx
  | | | xxx |
  | | xxx | |
  | xxx | | |
  xxx | | | |
  1 2 3 4 5 6
