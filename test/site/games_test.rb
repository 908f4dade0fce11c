# frozen_string_literal: true

require_relative "../test_helper"
require_relative "app"

# The real game on one phone, and the two challenges.
class AppGamesTest < TestCase
  include App

  def setup = phone

  def test_each_picks_a_line_and_adds_a_rung_and_then_it_unfolds
    open_app("game")
    paste("#players", "3")
    tap_on("#for-loser input", "#start")
    { "Ann" => 2, "Oops" => 3, "Bo" => 3, "Cy" => 1 }.each do |name, line|
      paste("#name", name)
      tap_on(".free[data-line='#{line}'][role]", ".place[role]")
      assert_eventually(false) { shown("#step").join.start_with?(name) }
      name == "Oops" ? tap_on("#undo") && wait_for(".free[data-line='3']") : browser.navigate.refresh
    end
    tap_on("#unfold")
    record = saved_record
    assert_predicate Amidakuji.verify(record), :valid?
    assert_equal [%w[Cy Ann Bo], %w[Loser Safe Safe]], Draw.parse(record).results.transpose.then { [_1[0], _1[1].sort] }
    assert_equal 3, browser.find_elements(css: "#board .drawn").size
  end

  def test_the_first_board_of_the_challenge_is_traced_changed_and_kept
    open_app("boards")
    tap_on(".start[data-line='1']")
    assert_eventually(["Line 1 leads to line 4."]) { shown("#step") }
    tap_on(".place[data-line='3'][data-row='4']")
    assert_eventually(["Line 1 leads to line 3."]) { shown("#step") }
    browser.navigate.refresh
    tap_on(".goal[data-line='4']")
    assert_eventually(["Line 4 leads to line 4."]) { shown("#step") }
    unfold("paste")
    paste("#picture", "Ann Bo\n|---|\nyes no")
    tap_on("#read")
    assert_eventually(%w[Ann Bo]) { shown(".start .name") }
    unfold("odds")
    assert_includes wait_for("img.odds").attribute("alt"), "2 lines with 1 rungs"
  end

  def test_a_row_of_cards_is_lost_with_a_reason_and_won_by_hints
    open_app("cards")
    wait_for(".cards")
    paste("#row", "0100110")
    tap_on("#lay")
    assert_eventually(%w[2 5 6]) { shown(".faceUp") }
    tap_on(".cards :nth-child(5)")
    assert_eventually(true) { shown("#step").join.end_with?("1–4, 6–7.") }
    browser.navigate.refresh
    tap_on("#undo")
    7.times do |taken|
      assert_eventually(taken) { shown(".taken").size }
      tap_on("#hint", ".hinted")
    end
    assert_eventually(["You took them all!"]) { shown("#step") }
  end
end
