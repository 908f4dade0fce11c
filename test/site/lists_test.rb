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
