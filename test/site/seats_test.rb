# frozen_string_literal: true

require_relative "../test_helper"
require_relative "app"

# A seat change and an even match, on a phone.
class SiteSeatsTest < TestCase
  include App

  def setup
    phone
    reduce_motion
    open_app
  end

  def test_a_teacher_draws_swaps_and_comes_back_next_month
    hold(people(35), "seats") do
      tap_on("#desk-C6")
      choose(".tools", "Who sits where")
      choose("#plan", "Person 1", "Front", "Person 2")
      tap_on("#desk-F6")
    end
    tap_on("#reveal-all")
    first = saved_draw
    assert_equal [[*["oo oo oo"] * 5, "oo .o oo"], [["Person 1", "front"], ["Person 2", "F6"]]],
                 first.spec.values_at(:seats, :only)
    assert_equal first.by_prize.values.flatten, chart

    swap(*first.results.to_h.values_at("Person 3", "Person 4"))
    assert_eventually(first.swap("Person 3", "Person 4").by_prize.values.flatten) { chart }
    swap("F6", first.results.last.last)
    assert_equal ["That cannot be done.", false], [alert, find("#changed").text.include?("Person 2")]
    unfold("reason")
    assert_eventually(true) { shown("#reason p").join.include?("Person 2") }

    tap_on("#next-round", "#draw", "#reveal-all")
    second = saved_draw
    assert_equal [first.spec.slice(:seats, :only), 1, 0],
                 [second.spec.slice(:seats, :only), second.spec[:after].size, second.repeats]
  end

  def test_a_u_takes_one_tap_and_fits_a_phone
    hold(people(35), "seats") do
      choose(".starts", "A U")
      assert_eventually(true) { shown(".note").any?(/who gets no seat/) }
      assert_equal(*%w[clientWidth scrollWidth].map { find(".desks").property(_1) })
    end
    assert_equal [*["o#{"." * 10}o"] * 12, "o" * 12], saved_draw.spec[:seats]
  end

  def test_tables_are_made_by_two_numbers_and_a_guest_is_told_theirs
    hold(people(60), "seats") do
      choose(".starts", "Islands or tables")
      tap_on("#table-seats option[value='8']", "#desk-C2", "#desk-C2")
    end
    draw = saved_draw
    tap_name(0)
    assert_eventually(true) { announcement.include?("→") }
    table = draw.by_table.find { |_, names| names.include?("Person 1") }.first
    assert_equal [[8] * 8, "Person 1 → #{draw.results[0][1]} (Table #{table})"],
                 [draw.spec[:seats].join.delete(" ").chars.tally.values, announcement]
    tap_on("#reveal-all")
    assert_eventually(draw.by_table.map { |own, names| ["Table #{own}", names.size] }) do
      shown("#results > li").map { |list| [list[/Table \d/], list.scan("Person").size] }
    end
  end

  def test_what_is_saved_follows_the_teachers_view
    hold(people(4), "seats")
    tap_on("#reveal-all", "#turn")
    draw = saved_draw
    assert_equal draw.to_xlsx(view: :teacher), download("#save-xlsx", "amidakuji.xlsx").b
    refute_equal draw.to_xlsx, draw.to_xlsx(view: :teacher)
  end

  def test_on_a_projector_the_names_stay_in_view_when_a_back_seat_is_revealed
    projector
    hold(people(35), "seats")
    last = saved_draw.results.index { |_, seat| seat.end_with?("6") }
    browser.execute_script("scrollTo(0, 0)")
    tap_name(last)
    assert_eventually(true) { announcement.include?("→") }
    assert in_view?("#chart .latest")
    assert browser.execute_script(<<~JS), "the names are under the controls, or above the window"
      const box = (selector) => document.querySelector(selector).getBoundingClientRect();
      return box(".start").top >= box("#controls").bottom;
    JS
  end

  def test_teams_of_two_sizes_offer_what_is_made_even_and_that_lasts
    rows = people(13).each_with_index.map { |name, number| "#{name},#{number % 7}\n" }
    upload("#names-file", write("club.csv", "Name,Level\n#{rows.join}"))
    tap_on("#for-teams input")
    unfold("rules")
    tap_on("#rating-column option[value=Level]", "#rating-by option[value=total]", "#draw", "#next-round", "#draw")
    assert_equal "total", saved_draw.spec[:rating_by]
  end

  def test_a_plan_is_made_by_keyboard
    hold(people(4), "seats") do
      { "#across" => "3", "#deep" => "2" }.each do |id, size|
        Selenium::WebDriver::Support::Select.new(find(id)).select_by(:value, size)
      end
      choose(".tools", "Aisle")
      find("#desk-A1").send_keys(:enter)
      browser.action.send_keys(:arrow_right, :enter).perform
      choose(".tools", "Tables")
      find("#desk-B1").send_keys(:space)
      browser.action.send_keys(:arrow_right, :enter, :arrow_down, :enter).perform
    end
    assert_equal ["o 11", "o o1"], saved_draw.spec[:seats]
  end

  def test_ratings_and_sizes_last_even_through_a_record
    rows = people(12).each_with_index.map { |name, at| "#{name}\t#{at + 0.5}\t#{at % 2}\t#{at % 3}" }
    hold(["Name\tRating\tSex\tYear", *rows], "teams", teams: "Van*6, Car*6") do
      unfold("rules")
      { rating: "Rating", balance: "Sex", balance2: "Year" }.each do |rule, column|
        Selenium::WebDriver::Support::Select.new(wait_for("##{rule}-column")).select_by(:value, column)
      end
    end
    first = saved_draw
    assert_equal [[["Van", 6], ["Car", 6]], 2], [first.spec[:teams], first.spec[:balance].size]
    assert_operator first.rating_gap, :<=, 1.1
    open_app("saved")
    upload("#import", write("record.json", first.to_json))
    tap_on("#next-round", "#draw")
    assert_equal first.spec.slice(:teams, :ratings, :balance), saved_draw.spec.slice(:teams, :ratings, :balance)
  end

  private

  def chart = shown("#chart .sitter").reject(&:empty?)
  def swap(*seats) = tap_on(*seats.map { "#chart [data-seat=#{_1}]" })
end
