# frozen_string_literal: true

require_relative "../test_helper"
require_relative "room"

# What goes wrong in a room, and what people think better of.
class RoomMishapsTest < TestCase
  include RoomPages

  def test_the_form_shows_what_it_understood_and_ignores_the_enter_that_ends_japanese_input
    browser.get(@server.url)
    find("#prizes").send_keys("Dinner for two, with wine")
    assert_eventually(["Dinner for two", "with wine"]) { shown("#understood li") }
    assert_match(/quotes/, shown("#understood").join)
    find("#stakes").send_keys("Teams")
    find("#teams").tap(&:clear).send_keys("3チーム")
    assert_eventually(["Team 1", "Team 2", "Team 3"]) { shown("#understood li") }
    assert_equal [false, true], browser.execute_script(<<~JS)
      return [229, 13].map((keyCode) => document.querySelector("#teams")
        .dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", keyCode, bubbles: true, cancelable: true })));
    JS
  end

  def test_a_player_with_no_storage_reloads_takes_back_renames_and_leaves
    made_by_api
    @server.ask("POST", "#{@room}/players", { name: "Ann", line: 1 })
    as :ann
    source = 'Object.defineProperty(window, "localStorage", { get() { throw new Error("blocked") } })'
    browser.execute_cdp("Page.addScriptToEvaluateOnNewDocument", source:)
    enter :ann
    take_line("Amm", 3)
    [[4, 2], [1, 1]].each { |line, left| add_rung(line, 1, left:) }
    assert_step(/you are ready/)
    browser.navigate.refresh
    assert_step(/you are ready/)
    %w[#take-back #rename].each { find(_1).click }
    browser.switch_to.alert.tap { _1.send_keys("Ann") }.accept
    assert_eventually([["Ann", 3, [[4, 1]]], ["Ann (1)", "Ann (3)"]]) { [players.last, shown(".taken .name")] }
    find("#leave").click
    browser.switch_to.alert.accept
    assert_step(/Type your name/)
    assert_equal [1, ""], [players.size, notice]
  end

  def test_a_host_finds_their_room_again_and_moves_to_a_phone
    host(made_by_api(title: "Friday"))
    browser.get(@server.url)
    assert_eventually(["Friday"]) { shown("#room-list a") }
    find("#room-list a").click
    assert_step(/To seat someone/)
    find("#elsewhere summary").click
    assert_eventually(1) { shown("#host-link img").size }
    link = shown("#host-link p").join
    as :phone
    browser.get(link)
    assert_eventually([["Unfold"], @server.url(@room)]) { [shown("#unfold"), browser.current_url] }
  end

  def test_the_host_is_warned_of_spare_prizes_and_phones_wait_for_each_prize
    enter(:ann, made_by_api(prizes: %w[bike mug tea]))
    take_line("Ann", 1)
    assert_step(/2 left/)
    @server.ask("POST", "#{@room}/players", { name: "Bo", line: 2 })
    host
    find("#unfold").click
    assert_match(/1 will be left over.*“bike”/, browser.switch_to.alert.text)
    browser.switch_to.alert.accept
    2.times do |drawn|
      as :ann
      assert_eventually([1, drawn]) { [shown("#turns").size, results.size] }
      tap_name(0)
      assert_equal [drawn, []], [results.size, shown("#reveal-all")]
      as :host
      find("#next-prize").click
    end
    as :ann
    assert_eventually([[], 2]) { [shown("#turns"), results.size] }
  end

  def test_the_removed_the_late_and_the_lost_are_each_told
    enter(:ann, made_by_api)
    take_line("Ann", 1)
    assert_step(/2 left/)
    browser.get("about:blank")
    @server.ask("POST", "#{@room}/players", { name: "Bo", line: 2 })
    [%w[DELETE players/1], %w[POST unfold]].each { |verb, path| @server.ask(verb, "#{@room}/#{path}", nil, @host_key) }
    [[:ann, @room, /you were removed/], [:cy, "#{@room}.", /nobody can join now/], [:cy, @room.chop, /no such room/]]
      .each do |person, path, told|
        as person
        browser.get(@server.url(path))
        assert_eventually(true) { shown("#verdict, #notice").join.match?(told) }
      end
  end
end
