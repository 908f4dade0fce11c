# frozen_string_literal: true

require_relative "../test_helper"
require_relative "room"

# A room on the real server, with a browser for each person.
class RoomInBrowserTest < TestCase
  include RoomPages

  def test_a_whole_game
    make_room
    join_on_a_phone
    join_by_keyboard
    restart
    join_with_markup_and_lose_a_race
    seat_and_remove_someone
    unfold
    record = download("#save-record", "record.json")
    each_player_sees_their_result(Draw.parse(record))
    assert_match(/\AChecked: /, amidakuji("verify", write("record.json", record), "--fingerprint", @fingerprint))
    visit(File.join(ROOT, "docs/verify.html"))
    find("#file").send_keys(File.join(folder, "record.json"))
    find("#fingerprint").send_keys("#{@fingerprint}\n")
    assert_eventually(["Yes: these results follow from what was posted"]) { shown("#answer") }
  end

  def test_a_lost_reply_loses_nothing
    enter(:ann, made_by_api)
    browser.execute_script(<<~JS)
      const real = fetch;
      window.fetch = (...given) => real(...given).then(() => Promise.reject());
    JS
    take_line("Ann", 3)
    assert_eventually(true) { notice.start_with?("No connection") }
    browser.navigate.refresh
    assert_step(/Ann.*2 left/)
    assert_equal [["Ann", 3, []]], players
  end

  def test_a_player_is_warned_if_the_server_changed_the_secret_or_their_moves
    changes = [->(room) { room["secret"] += "0" }, ->(room) { room["players"][0]["rungs"].clear },
               ->(room) { room["players"][0]["rungs"] << [5, 5] }]
    changes.each do |change|
      enter(:ann, made_by_api)
      take_line("Ann", 3)
      add_rung(1, 1, left: 2)
      assert_step(/1 left/)
      name = "rooms/room-#{File.basename(@room)}.json"
      file = JSON.parse(read(name)).tap { change.call(_1["room"].merge!("unfolded" => true)) }
      File.rename(write("changed", file.to_json), File.join(folder, name))
      assert_eventually(true) { shown("#verdict").join.start_with?("Warning") }
    end
  end

  private

  def make_room
    as :host
    projector
    browser.get(@server.url)
    { "#title" => MARKUP[0], "#prizes" => "cake\ntea*2" }.each { |field, text| find(field).send_keys(text) }
    find("#make").click
    assert_step(/To seat someone/)
    @room = URI(browser.current_url).path
    @fingerprint = shown("#fingerprint").join
    assert_equal [@server.url(@room), true], [shown("#link").join, in_view?("#qr-code, #fingerprint, #board")]
    refute_includes browser.page_source,
                    JSON.parse(browser.execute_script("return Object.values(localStorage)[0]"))["hostKey"]
  end

  def join_on_a_phone
    as :ann
    phone
    enter :ann
    take_line("Ann", 2)
    add_rung(2, 1, left: 2)
    assert_step(/1 left/)
    assert_equal [[["Ann", 2, [[2, 1]]]], "", 390],
                 [players, notice, browser.execute_script("return document.body.scrollWidth")]
  end

  def join_by_keyboard
    enter :bo
    press(:tab, "Bo", :enter, :arrow_right, :enter)
    assert_step(/Bo.*2 left/)
    press(:arrow_down, :enter)
    assert_step(/1 left/)
    press(:space)
    assert_step(/you are ready/)
    name, line, rungs = players.last
    assert_equal ["Bo", 3, 2], [name, line, rungs.size]
  end

  def restart
    @server.stop
    as :ann
    assert_eventually(true) { notice.start_with?("No connection") }
    @server = Server.new(File.join(folder, "rooms"), port: @server.port)
    assert_eventually("") { notice }
    browser.navigate.refresh
    add_rung(7, 6, left: 1)
    assert_step(/you are ready/)
  end

  # The rival's move is made while the page's script holds it still, so it cannot have seen that.
  def join_with_markup_and_lose_a_race
    enter :cy
    find("#name").send_keys(MARKUP[0])
    browser.execute_script(<<~JS, "#{@room}/players")
      const rival = new XMLHttpRequest();
      rival.open("POST", arguments[0], false);
      rival.send('{"name":"Rival","line":8}');
      document.querySelector(".start[data-line='8']").dispatchEvent(new MouseEvent("click", { bubbles: true }));
    JS
    assert_eventually("Someone was quicker. Choose another line.") { notice }
    assert_step(/Type your name/)
    take_line("", 7)
    assert_step(/2 left/)
  end

  def seat_and_remove_someone
    as :host
    assert_eventually(["Players: 4 of 8"]) { shown("#count") }
    take_line("Di", 5)
    assert_step(/Di.*2 left/)
    find("#anywhere").click
    assert_step(/1 left/)
    [".start[data-line='8']", "#remove"].each { find(_1).click }
    browser.switch_to.alert.accept
    assert_eventually(["Ann", "Bo", "Di", MARKUP[0]]) { players.map(&:first) }
    assert_equal 1, browser.find_elements(css: "img").size
  end

  def unfold
    dialog_of("#unfold").dismiss
    assert_equal 409, @server.ask("GET", "#{@room}/record.json").first
    dialog_of("#unfold").accept
    assert_eventually(["Reveal all"]) { shown("#reveal-all") }
    find("#reveal-all").click
  end

  def each_player_sees_their_result(draw)
    { ann: 0, bo: 1, cy: 3 }.each do |person, position|
      as person
      assert_eventually(sentence(draw.results[position])) { announcement }
      assert_eventually(draw.results.map { sentence(_1) }.sort) { results.sort }
      assert_equal [1, 5], [shown("#board .path").size, browser.find_elements(css: "#board .drawn").size]
      assert_match(/\AThe record has the fingerprint/, shown("#verdict").join)
    end
  end
end
