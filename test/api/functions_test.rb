# frozen_string_literal: true

require_relative "../test_helper"

# The challenge's three functions, beyond the puzzle files.
class FunctionsTest < TestCase
  FUNCTIONS = %i[solve puzzle_as_string solution_as_string].freeze

  WRONG_VALUES = {
    { horizontal_lines: [[1, 1], [2, 2], [4, 1]] } =>
      "horizontal_lines[2] is [4, 1], but a board of width 4 has rungs at lines 1 to 3",
    { horizontal_lines: [[1, 0]] } => "horizontal_lines[0] is [1, 0], but a board of height 5 has rows 1 to 5",
    { horizontal_lines: [[10**30, 1]] } => /\Ahorizontal_lines\[0\] is \[10{30}, 1\], but/,
    { horizontal_lines: [[1, 2, 3]] } => "horizontal_lines[0] is [1, 2, 3], but a rung is [line, row]",
    { width: 1 } => "horizontal_lines[0] is [1, 3], but a board of width 1 has no rungs",
    { width: 0 } => "width is 0, but it must be at least 1",
    { height: -1 } => "height is -1, but it must be at least 0"
  }.freeze

  WRONG_TYPES = {
    { width: 4.0 } => "width is 4.0, but it must be an Integer",
    { width: "4" } => 'width is "4", but it must be an Integer',
    { height: nil } => "height is nil, but it must be an Integer",
    { horizontal_lines: nil } => "horizontal_lines is nil, but it must be an Array",
    { horizontal_lines: [1, 3] } => "horizontal_lines[0] is 1, but it must be an Array, [line, row]",
    { horizontal_lines: [[1, 1.5]] } => "horizontal_lines[0][1] is 1.5, but it must be an Integer"
  }.freeze

  PAST_LIMITS = {
    { width: 10**30 } => "width is #{10**30}, but the limit is 10,000,000",
    { height: 1_000_000_001 } => "height is 1000000001, but the limit is 1,000,000,000"
  }.freeze

  def test_they_agree_with_the_reference
    [1..14, 60..135].each do |widths|
      each_random_board(widths.min == 1 ? 600 : 40, widths:) do |board, start|
        assert_equal Reference.path(start, **board).last, Amidakuji.solve(**board, start_location: start)
        assert_equal Reference.picture(**board), Amidakuji.puzzle_as_string(**board)
        assert_equal Reference.picture(start, **board), Amidakuji.solution_as_string(**board, start_location: start)
      end
    end
  end

  def test_the_keywords_are_real
    assert_equal %i[width height horizontal_lines start_location].map { [:keyreq, _1] },
                 Amidakuji.method(:solve).parameters
  end

  def test_a_huge_board_with_few_rungs
    board = { width: 10_000_000, height: 1_000_000_000,
              horizontal_lines: [[9_999_998, 1_000_000_000], [9_999_999, 5], [1, 1]] }
    assert_equal 9_999_998, Amidakuji.solve(**board, start_location: 10_000_000)
    assert_refused(LimitError, /picture needs .* limit is 1 GiB/) { Amidakuji.puzzle_as_string(**board) }
  end

  def test_bad_boards
    { BoardError => WRONG_VALUES, TypeError => WRONG_TYPES, LimitError => PAST_LIMITS }.each do |error, cases|
      FUNCTIONS.product(cases.to_a) do |function, (change, message)|
        assert_refused(error, message) { Amidakuji.public_send(function, **SECOND.merge(change), start_location: 1) }
      end
    end
  end

  def test_bad_starts
    %i[solve solution_as_string].product([0, 5, -1, 10**30]) do |function, start|
      assert_refused(BoardError, "start_location is #{start}, but a board of width 4 has lines 1 to 4") do
        Amidakuji.public_send(function, **SECOND, start_location: start)
      end
    end
    assert_raises(TypeError) { Amidakuji.solve(**SECOND, start_location: nil) }
    assert_equal Reference.picture(**SECOND), Amidakuji.puzzle_as_string(**SECOND, start_location: 99)
  end

  def test_every_error_is_an_argument_error
    [BoardError, ParseError, CardError, DrawError, LimitError].each { |error| assert_operator error, :<, Error }
    assert_operator Error, :<, ArgumentError
  end

  def test_the_puzzle_reader
    %w[10 2].each { |number| write("#{number}.yml", "width: #{number}\nheight: 1\nhorizontalLines: [[1, 1]]") }
    reader = PuzzleReader.new(folder)
    assert_equal [["2", 2], ["10", 10]], reader.puzzles.map { [_1.number, _1.width] }
    assert_includes reader.puzzles, reader.random
    assert_refused(ParseError, /none: is not a folder/) { PuzzleReader.new(File.join(folder, "none")).puzzles }
  end
end
