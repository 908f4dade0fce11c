# frozen_string_literal: true

require "date"
require_relative "../test_helper"
require_relative "app"

# A rota on a phone, which began two weeks ago.
class AppRotaTest < TestCase
  include App

  HOUSE = %w[Ana Ben Chloe Dev].freeze
  DUTIES = %w[Kitchen Bathroom Bins Hoover Shopping].freeze

  def setup
    phone
    reduce_motion
    open_app
  end

  def test_a_year_shows_this_week_first_prints_on_one_sheet_and_goes_into_a_calendar
    draw = hold_a_year
    assert_equal([weeks(0), 53], [draw.dates.first, draw.dates.size])
    assert_match(/\AThis week · /, shown("#current h2").first)
    assert_equal DUTIES.map { |duty| draw.history.find { |_, rounds| rounds[2].include?(duty) }.first },
                 shown("#current dd")

    write("rota.pdf", devtools("Page.printToPDF", preferCSSPageSize: true)["data"].unpack1("m"))
    sheets = output_of("pdftotext", "-layout", File.join(folder, "rota.pdf"), "-").split("\f")
    assert_equal [[53, true]], sheets.map { [_1.scan(/ 20\d\d /).size, _1.include?("Elm Road")] }

    tap_on("#calendar-for option[value=Ben]")
    unstamped = ->(text) { text.b.gsub(/^DTSTAMP.*/, "") }
    assert_equal unstamped.call(draw.to_ics(for: "Ben")), unstamped.call(download("#save-calendar", "rota.ics"))
  end

  def test_a_move_and_then_a_holiday_change_no_earlier_round_and_can_be_undone
    first = hold_a_year
    tap_on("#change-rota")
    paste("#names", "Ana\nBen\nChloe")
    paste("#from", weeks(20).to_s)
    tap_on("#draw")
    moved = saved_draw
    assert_equal first.history.transform_values { _1.first(20) }, moved.history.transform_values { _1.first(20) }

    unfold("holiday")
    mark_holiday("Ben", weeks(0), weeks(3))
    wait_for("#holiday:not([open])")
    browser.navigate.refresh
    away = saved_draw.history
    assert_equal([[2, 3], [*20..52]], %w[Ben Dev].map { |name| (0..52).reject { away[name][_1] } })

    dialog_of("#undo").accept
    wait_for("#files:not([open])")
    assert_equal moved, saved_draw
    open_app("saved")
    assert_equal 1, shown(".items li").size
  end

  def test_a_holiday_in_the_form_must_be_added_and_lasts_into_more_rounds
    hold(HOUSE, :duties, prizes: DUTIES.join("\n"), "first-date": weeks(0).to_s) do
      tap_on("#months option[value='0']")
      unfold("holidays")
      mark_holiday("Ben", weeks(1), weeks(1), button: "#draw")
      assert_match(/has not been added/, alert)
      tap_on("#add-holiday")
    end
    wait_for("#board svg")
    tap_on("#next-round", "#months option[value='1']", "#draw")
    wait_for("#current")
    assert_equal [weeks(1), nil], saved_draw.then { [_1.dates[1], _1.history["Ben"][1]] }
  end

  def test_its_link_and_its_record_open_as_the_rota
    record = hold_a_year.to_json
    current = shown("#current dd")
    unfold("share")
    link = shared_link
    as(:housemate)
    open_app(link.split("#").last)
    assert_eventually(current) { shown("#current dd") }
    open_app("saved")
    upload("#import", write("rota.json", record))
    assert_eventually(current) { shown("#current dd") }
  end

  def test_a_search_plays_each_of_someones_duties
    hold(people(8), :duties, prizes: ("a".."p").map { "Sweep #{_1}" }.join("\n"))
    paste("#search", "Person 3")
    choose("#matches", "Person 3")
    assert_eventually(saved_draw.results.select { _1.first == "Person 3" }.map { sentence(_1) }) { results }
  end

  private

  def weeks(count) = Date.today - 15 + (7 * count)

  def hold_a_year
    hold(HOUSE, :duties, prizes: DUTIES.join("\n"), title: "Elm Road", "first-date": weeks(0).to_s) do
      tap_on("#months option[value='12']")
    end
    saved_draw
  end

  def mark_holiday(name, first, last, button: "#add-holiday")
    tap_on("#who-is-away option[value='#{HOUSE.index(name)}']")
    paste("#first-day", first.to_s)
    paste("#last-day", last.to_s)
    tap_on(button)
  end
end
