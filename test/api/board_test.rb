# frozen_string_literal: true

require_relative "../test_helper"

# Solving a board in every direction, and designing one.
class BoardTest < TestCase
  def test_every_question_agrees_with_the_reference
    each_random_board(300) do |keywords, start|
      board = Board.new(**keywords)
      path = Reference.path(start, **keywords)
      assert_equal [path, path.last, start], [board.path(start), board.solve(start), board.start_for(path.last)]
      assert_equal Reference.destinations(**keywords), board.destinations
      assert_equal keywords[:horizontal_lines].uniq.sort_by(&:reverse), board.horizontal_lines
    end
  end

  # The samples of AtCoder's ABC013 D.
  def test_stacking
    board = Board.new(width: 5, height: 7, horizontal_lines: [1, 4, 3, 4, 2, 3, 1].zip(1..))
    assert_equal [[1, 2, 3, 4, 5], [4, 2, 5, 3, 1], [3, 2, 1, 5, 4]], [0, 1, 2].map { board.destinations(repeat: _1) }
    assert_refused(BoardError, "repeat is -1, but it must be at least 0") { board.destinations(repeat: -1) }
    assert_raises(LimitError) { board.destinations(repeat: (10**18) + 1) }
  end

  def test_stacking_a_great_many_times
    each_random_board(50) do |keywords|
      tenfold = ->(goals) { goals.map { |line| 9.times.reduce(line) { |at, _| goals[at - 1] } } }
      expected = 18.times.reduce(Reference.destinations(**keywords)) { |goals, _| tenfold.call(goals) }
      assert_equal expected, Board.new(**keywords).destinations(repeat: 10**18)
    end
  end

  def test_add_rung
    board = first_board(top_labels: %w[a b c d])
    assert_equal Board.new(**board.to_h, horizontal_lines: [*FIRST[:horizontal_lines], [3, 2]]), board.add_rung(3, 2)
    assert_equal board, board.add_rung(2, 1)
    assert_refused(BoardError, /\Athe rung is \[1, 5\], but a board of height 4/) { board.add_rung(1, 5) }
  end

  def test_lines_off_the_board
    assert_refused(BoardError, /\Agoal is 5, but/) { first_board.start_for(5) }
    assert_refused(BoardError, /\Astart is 0, but/) { first_board.frames(0) }
    tall = Board.new(width: 1, height: 10**9, horizontal_lines: [])
    assert_refused(LimitError, /\Athe path needs/) { tall.path(1) }
  end

  def test_the_design_of_every_permutation_of_up_to_seven_lines
    (1..7).flat_map { |width| (1..width).to_a.permutation.to_a }.each do |goals|
      board = Board.for_destinations(goals).to_h
      board => { horizontal_lines: rungs, height: }
      assert_equal [goals, Reference.inversions(goals)], [Reference.destinations(**board), rungs.size]
      assert_equal (1..height).to_a, rungs.map(&:last).uniq
      assert_empty(rungs & rungs.map { |line, row| [line + 1, row] })
      assert_operator height, :<=, goals.size
    end
  end

  def test_designs_that_cannot_be
    assert_refused(BoardError, /\[2\] is 1 again and 2 is missing/) { Board.for_destinations([3, 1, 1]) }
    assert_refused(BoardError, /\[1\] is 4 and 2 is missing/) { Board.for_destinations([3, 4, 1]) }
    assert_refused(BoardError, /destinations is 0/) { Board.for_destinations([]) }
    assert_refused(LimitError, /limit of 10,000,000/) { Board.for_destinations(4473.downto(1).to_a) }
  end
end
