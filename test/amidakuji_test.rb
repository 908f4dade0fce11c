# frozen_string_literal: true

require "minitest/autorun"
require_relative "../lib/amidakuji"
require_relative "../lib/amidakuji/puzzle_reader"

# The challenge's suite: three tests for each file in puzzles/.
class AmidakujiTest < Minitest::Test
  EXPECTED = { solve: :solution, puzzle_as_string: :board, solution_as_string: :board_with_solution }.freeze

  Amidakuji::PuzzleReader.new.puzzles.each do |puzzle|
    arguments = puzzle.to_h.slice(:width, :height, :horizontal_lines, :start_location)

    EXPECTED.each do |function, field|
      define_method("test_#{function}_#{puzzle.number}") do
        assert_equal puzzle[field], Amidakuji.public_send(function, **arguments)
      end
    end
  end
end
