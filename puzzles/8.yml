# Rungs out of order, and one given twice.
width: 4
height: 4
horizontalLines: [[3, 4], [1, 1], [2, 2], [1, 1], [2, 3]]
startLocation: 1
solution: 2
board: |
  1 2 3 4
  |-| | |
  | |-| |
  | |-| |
  | | |-|
  1 2 3 4
boardWithSolution: |
  1 2 3 4
  xxx | |
  | xxx |
  | xxx |
  | x |-|
  1 2 3 4
