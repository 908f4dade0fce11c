# frozen_string_literal: true

# Calls that take long, by the native function that does the work. Each entry prepares the
# arguments, and gives the call.
module LongWork
  include Amidakuji

  BARE = { width: 2, height: 50_000_000, horizontal_lines: [] }.freeze
  UNSORTED = [[1, 2], [1, 1]].freeze

  def self.job(receiver, name, *arguments, **keywords) = -> { receiver.public_send(name, *arguments, **keywords) }

  CALLS = {
    draw_run: -> { job(Amidakuji, :draw, names: ["a"] * 1000) },
    board_traditional: -> { job(Board, :random, width: 100, rungs: 10_000_000) },
    board_design: -> { job(Board, :for_destinations, 4000.downto(1).to_a) },
    board_parse: -> { job(Board, :parse, "│ ├─┤\n" * 1_000_000) },
    board_path: -> { job(Board.new(**BARE), :path, 1) },
    board_render: -> { job(Board.random(width: 100, rungs: 500_000), :render, format: :html) },
    puzzle_picture: -> { job(Amidakuji, :puzzle_as_string, **BARE) },
    puzzle_solve: -> { job(Amidakuji, :solve, **BARE, horizontal_lines: UNSORTED * (10**7), start_location: 1) },
    cards_solve: -> { job(CardFlip, :solve, "1" * 20_000_001) },
    odds_rows: -> { job(Amidakuji, :odds, width: 200, rungs: 10**9) }
  }.freeze
end
