# frozen_string_literal: true

# Calls that take long, by the native function that does the work.
module LongWork
  include Amidakuji

  BARE = { width: 2, height: 50_000_000, horizontal_lines: [] }.freeze

  CALLS = {
    draw_run: -> { Amidakuji.draw(names: ["a"] * 1000) },
    board_traditional: -> { Board.random(width: 100, rungs: 10_000_000) },
    board_design: -> { Board.for_destinations(4000.downto(1).to_a) },
    board_parse: -> { Board.parse("│ ├─┤\n" * 1_000_000) },
    board_path: -> { Board.new(**BARE).path(1) },
    board_render: -> { Board.random(width: 100, rungs: 500_000).render(format: :html) },
    puzzle_picture: -> { Amidakuji.puzzle_as_string(**BARE) },
    puzzle_solve: -> { Amidakuji.solve(**BARE, horizontal_lines: [[1, 1]] * 10_000_000, start_location: 1) },
    cards_solve: -> { CardFlip.solve("1" * 20_000_001) },
    odds_rows: -> { Amidakuji.odds(width: 200, rungs: 10**9) }
  }.freeze
end
