# frozen_string_literal: true

require_relative "../test_helper"

class CardGameTest < TestCase
  def test_answers
    assert_equal ["False\n", "no solution\n"], [amidakuji("cards", "11"), amidakuji("cards", "11", "--steps")]
  end

  def test_a_game_is_won_in_spite_of_slips
    out, err, = run_command("cards", "010", "--play", stdin: "0\nx\n1\n2\n0\n")
    assert_match(/^1\.1\n.*^\.\.\.\nYou won!\n\z/m, out)
    assert_match(/face down.*"x" is no move/m, err)
  end

  def test_a_dealt_row_can_be_won
    wins = Reference.card_search
    rows = Array.new(30) { amidakuji("cards", "--play")[/^-+\n([01]+)$/, 1] }
    assert_empty rows.reject { wins[_1] }
    assert_operator rows.uniq.size, :>, 1
  end

  # The challenge's own example of a wrong move.
  def test_a_wrong_move_is_told_and_can_be_undone
    out = amidakuji("cards", "0100110", "--play", stdin: "undo\n4\nhint\nUndo\nhint\nquit\n1\n")
    assert_match(/no move to undo.*^0101\.00\nThis row can no longer be won.*^No move wins.*^Take card 1\.$/m, out)
    refute_includes out, "1.10110"
  end

  def test_a_row_that_never_could_be_won
    assert_match(/^11\nThis row cannot be won.*^\.0\nYou are stuck/m, amidakuji("cards", "11", "--play", stdin: "0\n"))
  end
end
