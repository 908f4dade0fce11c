# frozen_string_literal: true

# Everything is loaded here and now, because a Ractor cannot load code.
require_relative "amidakuji/board"
require_relative "amidakuji/card_flip"
require_relative "amidakuji/draw"
require_relative "amidakuji/json_reader"
require_relative "amidakuji/list"
require_relative "amidakuji/odds"
require_relative "amidakuji/puzzle_reader"
require_relative "amidakuji/sealed_draw"
require_relative "amidakuji/version"
require_relative "amidakuji/yaml_reader"

# Amidakuji, the ladder lottery. Lines and rows count from 1, and the rung `[line, row]` joins
# `line` and `line + 1`.
module Amidakuji
  class << self
    # The picture of a board. It takes a start only so that all three take the same arguments.
    def puzzle_as_string(width:, height:, horizontal_lines:, start_location: nil) # rubocop:disable Lint/UnusedMethodArgument
      Native.puzzle_picture(width, height, horizontal_lines)
    end

    # The line on which a player ends.
    def solve(width:, height:, horizontal_lines:, start_location:)
      Native.puzzle_solve(width, height, horizontal_lines, start_location)
    end

    # The picture of a board, with a player's path marked `x`.
    def solution_as_string(width:, height:, horizontal_lines:, start_location:)
      Native.puzzle_solution(width, height, horizontal_lines, start_location)
    end
  end
end
