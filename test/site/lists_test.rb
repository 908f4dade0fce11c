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
end
