# frozen_string_literal: true

require_relative "../test_helper"

class OddsTest < TestCase
  # The first row is published at mathtrain.jp/amida.
  def test_known_rows
    assert_equal [0.374, 0.297, 0.187, 0.093, 0.036, 0.013], Amidakuji.odds(width: 6, rungs: 10)[0].map { _1.round(3) }
    assert_equal [0.4037, 0.3060, 0.1767, 0.0782, 0.0267, 0.0070, 0.0014, 0.0002],
                 Amidakuji.odds(width: 8, rungs: 12)[0].map { _1.round(4) }
  end

  def test_against_a_count_of_every_board
    boards = [1, 2, 3].repeated_permutation(5).map do |lines|
      Reference.destinations(width: 4, height: 5, horizontal_lines: lines.zip(1..))
    end
    expected = boards.transpose.flat_map { |goals| (1..4).map { |goal| goals.count(goal).fdiv(boards.size) } }
    expected.zip(Amidakuji.odds(width: 4, rungs: 5).flatten) { |chances| assert_in_delta(*chances, 1e-12) }
  end

  def test_the_extremes
    assert_equal [[1.0]], Amidakuji.odds(width: 1, rungs: 0)
    assert_equal [[0.0, 1.0], [1.0, 0.0]], Amidakuji.odds(width: 2, rungs: 999_999_999)
    Amidakuji.odds(width: 200, rungs: 10**9).flatten.minmax.each { |chance| assert_in_delta 0.005, chance, 1e-9 }
  end

  def test_rungs_to_be_fair
    assert_equal [0, nil, 29, 135, 272], [1, 2, 5, 8, 10].map { Amidakuji.rungs_to_be_fair(width: _1) }
  end

  def test_limits
    assert_refused(LimitError, "width is 201, but the limit is 200") { Amidakuji.odds(width: 201, rungs: 1) }
    assert_raises(LimitError) { Amidakuji.odds(width: 5, rungs: (10**9) + 1) }
    assert_refused(BoardError, /width 1 has no rungs/) { Amidakuji.odds(width: 1, rungs: 1) }
  end
end
