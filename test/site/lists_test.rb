# frozen_string_literal: true

require_relative "../test_helper"
require_relative "app"

# A list as people have it, and the results back in their own workbook.
class AppListsTest < TestCase
  include App

  def setup
    phone
    reduce_motion
    open_app
  end

  def test_a_list_from_a_chat_can_also_be_taken_as_it_is
    paste("#names", "Quiz night\n1. Ida\n2. ~Jon~\n3. Kai")
    assert_eventually(%w[Ida Kai]) { shown(".attendance button") }
    assert_match(/Quiz night.*Jon/, shown(".warning").join)
    tap_on("#names-as-typed")
    assert_eventually(["Quiz night", "1. Ida", "2. ~Jon~", "3. Kai"]) { shown(".attendance button") }
  end

  def test_a_doubt_is_a_question_whose_answer_stays_with_the_list
    paste("#names", "Peru, Chad, Trinidad and Tobago")
    assert_eventually(["As typed", "Tidy"]) { shown("#names-question button") }
    tap_on("#draw")
    assert_match(/two ways/, wait_for(".last-step .alert").text)
    choose("#names-question", "As typed")
    browser.navigate.refresh
    assert_eventually(["Peru", "Chad", "Trinidad and Tobago"]) { shown(".attendance button") }
    choose("#names-question", "Tidy")
    assert_eventually(%w[Peru Chad Trinidad Tobago]) { shown(".attendance button") }

    tap_on("#for-teams input")
    paste("#teams", "3,1")
    choose("#teams-question", "Tidy")
    tap_on("#draw")
    assert_equal({ "Team 1" => 3, "Team 2" => 1 }, saved_draw.results.map(&:last).tally.sort.to_h)
  end

  def test_a_column_of_ticks_is_given_its_meaning
    paste("#names", "Name\tGlasses\n#{people(12).map { "#{_1}\t#{_1 == people(12).last ? "Y" : "N"}" }.join("\n")}")
    tap_on("#for-seats input")
    unfold("rules")
    Selenium::WebDriver::Support::Select.new(wait_for("#only-column")).select_by(:value, "Glasses")
    wait_for("#only-ticks option[value=front]").click
    tap_on("#draw")
    assert_match(/\A[A-F][12]\z/, saved_draw.results.last.last)
    assert_equal ["front"], saved_draw.spec[:only].map(&:last)
  end

  def test_a_workbook_has_the_chosen_columns_of_those_who_were_there_after_a_reload
    upload("#names-file", write("guests.csv", "No,Name,Mail\n007,Ann,a@x\n012,Ann,b@x\n045,Bo,c@x\n"))
    choose(".attendance", "Ann #1")
    tap_on("#for-order input", "#draw")
    wait_for("#files")
    browser.navigate.refresh
    unfold("files")
    tap_on("#keep-columns")
    choose(".kept-columns", "Mail")
    sheet = Amidakuji::Roster.parse(download("#save-xlsx", "amidakuji.xlsx").b)
    assert_equal [%w[012 045], %w[1 2]], [sheet.column("No"), sheet.column("Place").sort]
    assert_raises(Amidakuji::ParseError) { sheet.column("Mail") }
  end
end
