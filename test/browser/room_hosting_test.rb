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

  def test_an_unfolded_room_can_be_made_again
    made_by_api(title: "Cup")
    %w[Ann Bo].each.with_index(1) { |name, line| @server.ask("POST", "#{@room}/players", { name:, line: }) }
    host
    @server.ask("POST", "#{@room}/unfold", nil, @host_key)
    assert_eventually(true) { shown("#remake").join.start_with?("Play again") }
    find("#remake").click
    assert_eventually("Cup") { find("#title").property("value") }
  end

  def test_everyone_is_told_when_the_server_is_away_during_the_prizes_and_sees_what_is_left_over
    made_by_api(prizes: %w[mug mug mug])
    @server.ask("POST", "#{@room}/players", { name: "Bo", line: 2 })
    host
    @server.ask("POST", "#{@room}/unfold?inTurn=1", nil, @host_key)
    as(:guest) && browser.get(@server.url(@room))
    %i[guest host].each do |person|
      as person
      assert_eventually(1) { shown("#turns").size }
      go_offline
      assert_eventually("No connection to the server.") { notice }
    end
    find("#next-prize").click
    assert_eventually(["Left over: mug ×2"]) { shown("#left-over") }
  end

  def test_teams_are_read_as_typed_too_few_are_told_at_once_and_a_room_can_be_made_again
    host(made_by_api(title: "Cup", teams: %w[Red Blue]))
    find("#unfold").click
    assert_eventually("Too few to unfold. Players: 0. Needed: 2.") { notice }
    find("#remake").click
    assert_eventually(%w[Red Blue]) { shown("#understood li") }
    assert_equal "Cup", find("#title").property("value")
    { "赤 白 青" => %w[赤 白 青], "三チーム" => ["Team 1", "Team 2", "Team 3"], "Big*5, Small*3" => ["Big × 5", "Small × 3"],
      "Red Team" => [] }.each do |typed, teams|
      find("#teams").tap(&:clear).send_keys(typed)
      assert_eventually(teams) { shown("#understood li") }
    end
    assert_eventually(true) { shown("#understood").join.include?("is a single team") }
    find("#teams").tap(&:clear).send_keys("5,3")
    assert_eventually(true) { shown("#understood").join.include?('"3" becomes') }
    afresh { find("#tidy").click }
    assert_eventually(["Team 1 × 5", "Team 2 × 3"]) { shown("#understood li") }
  end

  def test_a_room_that_is_made_again_has_the_same_stakes_however_they_read
    [{ "prizes" => ["Gift: 2", "Mug x2", "Tea（2）"] }, { "teams" => [["Red, White", 5], ["Blue", 3]] }].each do |stakes|
      host(made_by_api(**stakes.transform_keys(&:to_sym)))
      find("#remake").click
      assert_eventually(stakes.values.first.size) { shown("#understood li").size }
      find("#make").click
      assert_eventually(true) { browser.current_url.include?("/rooms/") }
      path = URI(browser.current_url).path
      refute_equal @room, path
      assert_equal stakes, @server.ask("GET", "#{path}.json").last.slice(*stakes.keys)
    end
  end
end
