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
    assert_match(/Person 2/, alert)

    tap_on("#next-round", "#draw", "#reveal-all")
    second = saved_draw
    assert_equal [first.spec.slice(:seats, :only), 1, 0],
                 [second.spec.slice(:seats, :only), second.spec[:after].size, second.repeats]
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
