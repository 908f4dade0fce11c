# frozen_string_literal: true

require_relative "../test_helper"
require_relative "room"

# A host with a bad link, two devices or a mistake, and a server that goes away.
class RoomHostingTest < TestCase
  include RoomPages

  def test_a_cut_link_says_so_and_the_whole_one_pasted_into_that_tab_works
    made_by_api
    enter(:host, "#{@room}#host=#{@host_key[0, 20]}")
    assert_match(/cut short/, shown("#cut-link").join)
    browser.execute_script("location.hash = arguments[0]", "host=#{@host_key}")
    assert_eventually(@server.url(@room)) { browser.current_url }
    assert_step(/To seat someone/)
  end

  private

  def go_offline = browser.execute_script('window.fetch = async () => { throw new Error("offline") }')
end
