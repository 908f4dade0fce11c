# frozen_string_literal: true

require_relative "../test_helper"

class DrawTest < TestCase
  # The values of chi-square that a fair draw passes 999 times in 1,000, by degrees of freedom.
  CHI_SQUARE = { 2 => 13.82, 8 => 26.12, 23 => 49.73 }.freeze

  REFUSED = {
    { names: [] } => /names is empty/,
    { names: ["Ann", " "] } => /names\[1\] is empty/,
    { names: ["\e[2J"] } => /control character/,
    { prizes: [] } => /prizes is empty/,
    { names: ["Ann"], exchange: true } => /an exchange needs at least 2/,
    { teams: 3 } => /teams is 3, .* no more teams than people \(2\)/,
    { teams: 0 } => /at least 1 team/,
    { teams: 2, exchange: true } => /conflict/,
    { prizes: ["cake"], teams: 1 } => /conflict/,
    { seed: "" } => /seed is empty/
  }.freeze

  def test_all_orders_of_four_are_equally_likely
    assert_uniform(24) { |seed| prizes(names: people(4), seed:) }
    assert_uniform(24) { |seed| Board.random(width: 4, seed:).destinations }
  end

  def test_all_exchanges_of_four_are_equally_likely
    assert_uniform(9) do |seed|
      results = Amidakuji.draw(names: people(4), exchange: true, seed:).results
      assert_empty(results.select { |giver, receiver| giver == receiver })
      assert_equal people(4), results.map(&:last).sort
      results
    end
  end

  def test_any_team_may_be_the_larger_one
    assert_uniform(3) do |seed|
      sizes = prizes(names: people(7), teams: 3, seed:).tally
      assert_equal [2, 2, 3], sizes.values.sort
      sizes.key(3)
    end
  end

  def test_a_traditional_rung_picks_any_gap
    board = Board.random(width: 10, rungs: 4800, seed: 1)
    rungs = board.horizontal_lines
    assert_equal (1..4800).to_a, rungs.map(&:last)
    assert_uniform(9) { |index| rungs[index].first }
  end

  def test_the_board_is_short_and_natural_and_gives_the_results
    [*1..12, 30, 70].product([*1..8]) do |width, seed|
      draw = Amidakuji.draw(names: people(width), seed:)
      draw.board => { horizontal_lines: rungs, height: }
      assert_equal Reference.destinations(**draw.board.to_h).map(&:to_s), draw.results.map(&:last) if width < 70
      assert_operator height, :<=, width + 4
      assert_empty(rungs & rungs.map { |line, row| [line + 1, row] })
      assert_empty((1...width).reject { |gap| rungs.count { |line, _| line == gap } >= 2 })
    end
  end

  def test_rungs_spread_evenly_from_top_to_bottom
    [8, 20].each do |width|
      rows = (1..60).flat_map { |seed| Board.random(width:, seed:).horizontal_lines.map(&:last) }
      thirds = rows.map { |row| (row - 1) * 3 / (width + 4) }.tally.values
      thirds.each { |count| assert_in_delta 1 / 3.0, count.fdiv(rows.size), 0.03 }
    end
  end

  def test_fewer_prizes_are_padded
    assert_equal %w[- - cake], prizes(names: %w[Ann Ann Bo], prizes: ["cake"]).sort
    assert_equal %w[cake none], prizes(names: %w[Ann Bo], prizes: ["cake"], blank: "none").sort
  end

  def test_more_prizes_are_left_over
    draw = Amidakuji.draw(names: %w[Ann Bo], prizes: %w[a b c d e])
    assert_equal [%w[Ann Bo], 5], [draw.results.map(&:first), draw.board.width]
    assert_equal %w[a b c d e], (draw.results.map(&:last) + draw.left_over).sort
  end

  def test_a_new_seed_is_long_and_repeats_the_draw
    draw = Amidakuji.draw(names: people(9))
    assert_match(/\A\h{32}\z/, draw.seed)
    assert_equal draw, Amidakuji.draw(names: people(9), seed: draw.seed)
    refute_equal draw.seed, Amidakuji.draw(names: people(9)).seed
    assert_equal Amidakuji.draw(names: people(9), seed: 7), Amidakuji.draw(names: people(9), seed: "7")
  end

  def test_draws_that_cannot_be
    REFUSED.each { |change, message| assert_refused(DrawError, message) { Amidakuji.draw(names: %w[a b], **change) } }
    assert_refused(LimitError, /names reaches 1000001/) { Amidakuji.draw(names: ["a"] * 1_000_001) }
    assert_refused(TypeError, "seed is 1.5, but it must be a String") { Amidakuji.draw(names: ["a"], seed: 1.5) }
    assert_raises(LimitError) { Board.random(width: 1001) }
    assert_raises(LimitError) { Board.random(width: 5, rungs: 10_000_001) }
  end

  private

  def prizes(**keywords) = Amidakuji.draw(**keywords).results.map(&:last)

  def assert_uniform(outcomes, &)
    counts = Array.new(4800, &).tally.values
    expected = 4800.0 / outcomes
    assert_equal outcomes, counts.size
    assert_operator counts.sum { |count| ((count - expected)**2) / expected }, :<, CHI_SQUARE.fetch(outcomes - 1)
  end
end
