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

  def test_a_loser_who_is_not_here_passes_it_on_and_the_next_round_is_a_game
    reduce_motion
    open_app
    paste("#title", "The draw's")
    open_app("game")
    paste("#players", "3")
    tap_on("#for-loser input", "#start")
    %w[Ann Bo Cy].each_with_index { |name, turn| take_turn(name, turn + 1) }
    assert_eventually(true) { shown("#step").join.start_with?("Everyone") && in_view?("#unfold") }
    tap_on("#unfold", "#next-prize")
    assert_eventually([]) { shown("#next-prize") }
    tap_on("#not-here")
    assert_eventually(["Draw: Loser"]) { shown("#next-prize") }
    assert_equal [nil, %w[Loser Safe]], saved_draw.then { [_1.title, _1.results.map(&:last).sort] }
    tap_on("#next-round")
    assert_equal ["3", true], [value_of("#players"), find("#for-loser input").selected?]
    tap_on("#start")
    assert_eventually(%w[Ann Bo Cy]) { shown(".last-time button") }
    choose(".last-time", "Cy")
    [%w[Cy 1], %w[Ann 2]].each do |name, line|
      tap_on(".free[data-line='#{line}'][role]")
      assert_eventually(true) { shown("#step").join.start_with?(name) }
      tap_on(".place[role]")
    end
    open_app
    assert_equal ["The draw's", true], [value_of("#title"), find("#for-winner input").selected?]
  end

  def test_a_long_row_of_cards_stays_one_row
    open_app("cards")
    wait_for(".cards")
    find("#row").send_keys("1" * 21, :enter)
    assert_eventually(21) { shown(".cards button").size }
    assert_equal 1, browser.find_elements(css: ".cards button").map { _1.rect.y }.uniq.size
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
    tap_on(".start[data-line='1']")
    assert_eventually(["Ann → no"]) { shown("#step") }
    unfold("odds")
    assert_includes wait_for("img.odds").attribute("alt"), "Lines: 2. Rungs: 1."
  end

  def test_a_row_of_cards_is_lost_with_a_reason_and_won_by_hints
    open_app("cards")
    wait_for(".cards")
    paste("#row", "0100110")
    find("#row").send_keys(:enter)
    assert_eventually(%w[2 5 6]) { shown(".faceUp") }
    tap_on(".cards :nth-child(5)")
    assert_eventually(true) { shown("#step").join.end_with?("1–4, 6–7.") }
    tap_on("#hint")
    assert_eventually(true) { shown("#step").join.end_with?("Moves to undo: 1.") }
    browser.navigate.refresh
    tap_on("#undo")
    7.times do |taken|
      assert_eventually(taken) { shown(".taken").size }
      tap_on("#hint", ".hinted")
    end
    assert_eventually(["You took them all!"]) { shown("#step") }
  end

  private

  def take_turn(name, line)
    assert_eventually("name") { focused_id } if line > 1
    paste("#name", name)
    tap_on(".free[data-line='#{line}'][role]", ".place[role]")
  end
end
