# A crowded board with an empty row.
width: 7
height: 7
horizontalLines: [[1, 1], [3, 1], [5, 1], [2, 2], [4, 2], [6, 2], [1, 4], [4, 4], [6, 4], [3, 5], [5, 5], [2, 6], [6, 6], [1, 7], [4, 7]]
startLocation: 3
solution: 1
board: |
  1 2 3 4 5 6 7
  |-| |-| |-| |
  | |-| |-| |-|
  | | | | | | |
  |-| | |-| |-|
  | | |-| |-| |
  | |-| | | |-|
  |-| | |-| | |
  1 2 3 4 5 6 7
boardWithSolution: |
  1 2 3 4 5 6 7
  |-| xxx |-| |
  | |-| xxx |-|
  | | | | x | |
  |-| | xxx |-|
  | | xxx |-| |
  | xxx | | |-|
  xxx | |-| | |
  1 2 3 4 5 6 7
