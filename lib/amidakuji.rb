# frozen_string_literal: true

# Everything is loaded here and now, because a Ractor cannot load code.
require_relative "amidakuji/board"
require_relative "amidakuji/board_file"
require_relative "amidakuji/card_flip"
require_relative "amidakuji/draw"
require_relative "amidakuji/files/data_writer"
require_relative "amidakuji/files/yaml_reader"
require_relative "amidakuji/list"
require_relative "amidakuji/odds"
require_relative "amidakuji/past_results"
require_relative "amidakuji/puzzle_reader"
require_relative "amidakuji/room"
require_relative "amidakuji/roster"
require_relative "amidakuji/sealed_draw"
require_relative "amidakuji/verification"
require_relative "amidakuji/version"

# So are the encodings that a byte order mark can name, which Ruby would load on their first use.
%w[UTF-16LE UTF-16BE UTF-32LE UTF-32BE].each { |name| Encoding::Converter.new(name, "UTF-8") }

# Amidakuji, the ladder lottery. Lines and rows count from 1, and the rung <tt>[line, row]</tt>
# joins +line+ and <tt>line + 1</tt>.
module Amidakuji
  # These three are not under <tt>class << self</tt>, where Ruby looks a constant up more slowly.

  # The picture of a board. It takes a start only so that all three take the same arguments.
  def self.puzzle_as_string(width:, height:, horizontal_lines:, start_location: nil) # rubocop:disable Lint/UnusedMethodArgument
    Native::Puzzle.picture(width, height, horizontal_lines)
  end

  # The line on which a player ends.
  def self.solve(width:, height:, horizontal_lines:, start_location:)
    Native::Puzzle.solve(width, height, horizontal_lines, start_location)
  end

  # The picture of a board, with a player's path marked +x+.
  def self.solution_as_string(width:, height:, horizontal_lines:, start_location:)
    Native::Puzzle.solution(width, height, horizontal_lines, start_location)
  end
end
