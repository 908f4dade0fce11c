# Ten lines and more have wider gaps.
width: 11
height: 3
horizontalLines: [[1, 1], [9, 1], [10, 2], [4, 2], [5, 3], [8, 3]]
startLocation: 9
solution: 11
board: |
  1  2  3  4  5  6  7  8  9  10 11
  |--|  |  |  |  |  |  |  |--|  |
  |  |  |  |--|  |  |  |  |  |--|
  |  |  |  |  |--|  |  |--|  |  |
  1  2  3  4  5  6  7  8  9  10 11
boardWithSolution: |
  1  2  3  4  5  6  7  8  9  10 11
  |--|  |  |  |  |  |  |  xxxx  |
  |  |  |  |--|  |  |  |  |  xxxx
  |  |  |  |  |--|  |  |--|  |  x
  1  2  3  4  5  6  7  8  9  10 11
