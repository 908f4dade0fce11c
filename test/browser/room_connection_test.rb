# frozen_string_literal: true

require_relative "../test_helper"
require_relative "room"

# Moves on a connection that is down, that hangs, or that loses the answers.
class RoomConnectionTest < TestCase
  include RoomPages

  def test_lost_answers_give_one_line_and_every_rung
    enter(:ann, made_by_api)
    browser.execute_script(<<~JS)
      const [real, answered] = [fetch, new Set()];
      window.fetch = async (address, options) => {
        const [reply, move] = [await real(address, options), options.method + address];
        if (options.method !== "GET" && answered.size < answered.add(move).size) throw new Error("lost");
        return reply;
      };
    JS
    take_line("Ann", 3)
    assert_step(/2 left/)
    [1, 3].each { tap_place(_1) }
    assert_step(/you are ready/)
    assert_eventually([[], [["Ann", 3, [[1, 1], [3, 1]]]]]) { [unanswered, players] }
  end

  def test_a_join_that_arrived_unseen_is_not_doubled_by_a_tap_on_another_line
    enter(:ann, made_by_api)
    browser.execute_script(<<~JS)
      const real = fetch;
      window.fetch = async (address, options) => { await real(address, options); throw new Error("lost") };
    JS
    take_line("Ann", 3)
    assert_eventually(["Not sent: A line for Ann"]) { unanswered }
    find(".start[data-line='5']").click
    assert_eventually(["Not sent: A line for Ann"] * 2) { unanswered }
    browser.navigate.refresh
    assert_step(/2 left/)
    assert_equal [[], [["Ann", 3, []]]], [unanswered, players]
  end

  def test_moves_made_offline_are_not_sent_until_each_is_tried_again_also_after_a_reload
    join_with_a_rung
    go_offline
    tap_place(3)
    %w[#take-back #rename].each { find(_1).click }
    browser.switch_to.alert.tap { _1.send_keys("Anne") }.accept
    told = ["Not sent: A rung", "Not sent: Take back a rung", "Not sent: Correct the name"]
    assert_eventually([told, 1]) { [unanswered, shown(".place.unsent").size] }
    browser.navigate.refresh
    assert_eventually(told) { unanswered }
    assert_equal [["Ann", 1, [[1, 1]]]], players
    [2, 1, 0].each { try_again(leaving: _1) }
    assert_equal [["Anne", 1, [[3, 1]]]], players
  end

  def test_a_move_that_hangs_is_being_sent_and_then_not_sent_and_the_verdict_does_not_count_it
    join_with_a_rung
    browser.execute_script(<<~JS)
      const real = fetch;
      window.fetch = (address, options) => (options.method === "GET" ? real(address, options) : new Promise(() => {}));
    JS
    tap_place(3)
    assert_eventually(["Sending: A rung…"]) { unanswered }
    refute_match(/ready/, shown("#step").join)
    assert_eventually(["Not sent: A rung"]) { unanswered }
    @server.ask("POST", "#{@room}/players", { name: "Bo", line: 2 })
    @server.ask("POST", "#{@room}/unfold", nil, @host_key)
    assert_eventually(true) { shown("#verdict").join.start_with?("Not all of your moves reached the server") }
  end

  def test_a_host_settles_those_they_seated_before_unfolding
    host(made_by_api)
    browser.manage.window.resize_to(1280, 900)
    go_offline
    [["Ann", 1], ["Bo", 2]].each { take_line(*_1) }
    browser.navigate.refresh
    assert_eventually(["Not sent: A line for Ann", "Not sent: A line for Bo"]) { unanswered }
    find("#unfold").click
    assert_match(/not sent/, notice)
    find("#unanswered .plain").click
    try_again(leaving: 0)
    assert_equal [["Bo", 2, []]], players
  end

  private

  def unanswered = shown("#unanswered span")
  def tap_place(line) = find(".place[data-line='#{line}'][data-row='1']").click

  def join_with_a_rung
    enter(:ann, made_by_api)
    take_line("Ann", 1)
    add_rung(1, 1, left: 2)
    assert_step(/1 left/)
  end

  def try_again(leaving:)
    find("#unanswered .again").click
    assert_eventually(leaving) { browser.find_elements(css: "#unanswered li").size }
  end
end
