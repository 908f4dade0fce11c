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

  def test_a_second_device_acts_for_the_seated_and_the_first_follows_its_prizes
    host(made_by_api(prizes: %w[bike mug]))
    take_line("Ann", 1)
    assert_step(/2 left/)
    @server.ask("POST", "#{@room}/players", { name: "Bo", line: 2 })
    host(person: :phone)
    find(".start[data-line='1']").click
    add_rung(4, 1, left: 2)
    assert_eventually([["Ann", 1, [[4, 1]]], ["Bo", 2, []]]) { players }
    find("#unfold").click
    browser.switch_to.alert.accept
    [1, 2].each do |drawn|
      as :phone
      assert_eventually(1) { shown("#next-prize").size }
      find("#next-prize").click
      as :host
      assert_eventually(drawn) { results.size }
    end
  end

  def test_a_rung_that_was_tapped_offline_outlasts_a_reload
    enter(:ann, made_by_api)
    take_line("Ann", 1)
    assert_step(/2 left/)
    go_offline
    find(".place[data-line='3'][data-row='1']").click
    assert_eventually([true, 1]) { [notice.include?("goes out by itself"), shown(".unsent").size] }
    assert_match(/1 left/, shown("#step").join)
    browser.navigate.refresh
    assert_eventually([["Ann", 1, [[3, 1]]]]) { players }
  end

  private

  def go_offline = browser.execute_script('window.fetch = async () => { throw new Error("offline") }')
end
