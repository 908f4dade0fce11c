# frozen_string_literal: true

require_relative "../test_helper"
require_relative "app"

# What a series keeps of its members, as the form of a next round shows it.
class AppMembersTest < TestCase
  include App

  def setup
    phone
    reduce_motion
    open_app
  end

  def test_a_list_that_is_pasted_over_last_years_has_neither_its_joiner_nor_her_wish
    hold(people(12), :exchange)
    unfold("changes")
    paste("#joiner", "Kim")
    paste("#wish", "Yarn")
    tap_on("#join")
    assert_eventually(true) { shown("#changed").join.include?("Kim") }
    tap_on("#next-round")
    assert_eventually(["People: 13"]) { shown("#count") }
    paste("#names", people(12).join("\n"))
    assert_eventually(["People: 12"]) { shown("#count") }
    tap_on("#draw")
    assert_equal [people(12), nil], saved_draw.spec.values_at(:names, :notes)
  end

  def test_a_newcomer_is_added_and_rated_with_no_file_to_edit
    rows = people(12).each_with_index.map { |name, number| "#{name},#{number % 5}\n" }
    upload("#names-file", write("club.csv", "Name,Level\n#{rows.join}"))
    unfold("newcomers")
    paste("#newcomer", "Kim")
    tap_on("#add-newcomer", "#for-teams input")
    unfold("rules")
    tap_on("#rating-column option[value=Level]", "#draw")
    assert_match(/"Kim" has no value/, alert)
    choose("#ratings header", "Add")
    choose("#ratings .picking", "Kim")
    paste("#ratings .picking input", "9")
    choose("#ratings .picking", "Add the rule")
    tap_on("#draw")
    first = saved_draw.spec.slice(:names, :ratings)
    assert_equal ["Kim", 9], first.values.map(&:last)
    tap_on("#next-round", "#draw")
    assert_equal first, saved_draw.spec.slice(:names, :ratings)
  end

  def test_a_seat_waits_while_teams_are_drawn_and_another_class_begins_anew_with_the_plan
    first = seat_a_class
    tap_on("#next-round", "#for-teams input", "#draw")
    assert_equal [[["Person 2", "Person 3"]], []], saved_draw.spec.values_at(:apart, :after).map(&:to_a)
    tap_on("#next-round", "#for-seats input", "#draw")
    assert_equal first.spec.slice(:seats, :only, :apart), saved_draw.spec.slice(:seats, :only, :apart)

    tap_on("#next-round")
    paste("#names", Array.new(30) { "Pupil #{_1}" }.join("\n"))
    assert_eventually(["A new series"]) { shown("#after h2") }
    tap_on("#draw")
    assert_equal [first.spec[:seats], [], [], []], saved_draw.spec.values_at(:seats, :only, :apart, :after).map(&:to_a)
  end

  def test_a_kept_rule_can_be_removed
    seat_a_class
    tap_on("#next-round")
    unfold("kept")
    assert_eventually(2) { shown("#kept li").size }
    tap_on("#kept li button")
    assert_eventually(1) { shown("#kept li").size }
    tap_on("#draw")
    assert_equal [[], [["Person 1", "front"]]], saved_draw.spec.values_at(:apart, :only).map(&:to_a)
  end

  def test_a_prepared_round_outlasts_a_change_to_the_last
    hold(people(35), :teams)
    tap_on("#next-round")
    choose(".attendance", "Person 5")
    browser.navigate.back
    unfold("changes")
    choose(".leavers", "Person 2")
    assert_eventually(true) { shown("#changed").join.include?("Person 2") }
    tap_on("#next-round")
    wait_for("#moved-on")
    tap_on("#draw")
    assert_equal people(35) - ["Person 2", "Person 5"], saved_draw.names
  end

  def test_someone_moves_to_an_empty_desk
    free = (%w[A B C D E F].product([*"1".."6"]).map(&:join) - seat_a_class.by_prize.keys).last
    unfold("changes")
    choose(".swap", "Person 9")
    choose(".places", free)
    assert_eventually(true) { shown("#changed").join.include?("Person 9") }
    assert_equal [{ move: "Person 9", to: free }], saved_draw.changes
  end

  private

  def seat_a_class
    hold(people(33), :seats) do
      tap_on("#desk-C6")
      choose(".tools", "Who sits where")
      choose("#plan", "Person 1", "Front")
      unfold("rules")
      add_rule("apart", "Person 2", "Person 3")
    end
    saved_draw
  end
end
