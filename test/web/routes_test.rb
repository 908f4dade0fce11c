# frozen_string_literal: true

require_relative "../test_helper"
require_relative "../support/rack_client"

# The routes of Amidakuji::Web.
class RoutesTest < TestCase
  include RackClient

  def setup
    @room, @host_key = make_room(title: "Friday", prizes: %w[cake])
  end

  def test_a_body_that_middleware_has_read
    body = { lines: 4 }.to_json
    forward_only = Struct.new(:io) { def read(...) = io.read(...) }
    [{ "rack.input" => StringIO.new(body).tap(&:read) },
     { "rack.input" => forward_only.new(StringIO.new), "rack.request.form_vars" => body }].each do |env|
      assert_equal 201, ask("POST", "/rooms", env:).status
    end
  end

  def test_a_typed_number_of_teams_is_a_number
    teams = ["3", "３", "3チーム", "3 teams", "Red, Blue"].map do |typed|
      ask("GET", "#{make_room(teams: typed).first}.json").json["teams"]
    end
    assert_equal [3, 3, 3, 3, %w[Red Blue]], teams
  end

  def test_a_refusal_in_another_language
    room, = make_room
    join(room, 3)
    assert_equal({ "error" => "3番の線はもう選ばれています", "code" => "line_taken" },
                 ask("POST", "#{room}/players?lang=ja", { name: "Bo", line: 3 }).json)
  end

  def test_a_whole_game
    keys = [2, 5].map { join(@room, _1) }
    assert_equal 200, rung(keys[1], 3, 1).status
    assert_equal [{ "name" => "Player 2", "line" => 2, "rungs" => [] },
                  { "name" => "Player 5", "line" => 5, "rungs" => [[3, 1]] }], state["players"]
    %w[record.json results.html].each { assert_error 409, /not yet unfolded/, ask("GET", "#{@room}/#{_1}") }

    unfolded = unfold.json
    record = ask("GET", "#{@room}/record.json")
    assert_equal [record.json["results"], unfolded, unfolded], [unfolded["results"], state, unfold.json]
    assert_predicate Amidakuji.verify(record.body, fingerprint: unfolded["fingerprint"]), :valid?
    [rung(keys[0], 1, 1), ask("POST", "#{@room}/players", { name: "Late", line: 1 }),
     ask("DELETE", "#{@room}/players/2", nil, @host_key)].each { assert_error 409, /is unfolded/, _1 }
  end

  def test_the_second_to_a_line_or_a_place_gets_a_conflict
    key = join(@room, 1)
    assert_error 409, /line 1 is taken/, ask("POST", "#{@room}/players", { name: "Bo", line: 1 })
    assert_equal [200, 200, 409, 200, 409], [[2, 1], [2, 1], [3, 1], [2, 2], [2, 3]].map { rung(key, *_1).status }
  end

  def test_a_player_who_brings_a_key_can_ask_again_but_gets_one_line
    statuses = [3, 3, 4].map { ask("POST", "#{@room}/players", { name: "Ann", line: _1, playerKey: "a" * 32 }).status }
    assert_equal [[201, 201, 409], 1, 200], [statuses, state["players"].size, rung("a" * 32, 1, 1).status]
    assert_error 400, /32 hex digits/, ask("POST", "#{@room}/players", { name: "Bo", line: 5, playerKey: "1234" })
  end

  def test_second_thoughts_are_safe_to_repeat_and_touch_nobody_else
    ann, bo = [1, 2].map { join(@room, _1) }
    [["PUT", "1/1", ann], ["PUT", "3/1", ann], ["DELETE", "3/1", ann], ["DELETE", "1/1", bo]].each do |verb, place, key|
      2.times { assert_equal 200, ask(verb, "#{@room}/rungs/#{place}", nil, key).status }
    end
    assert_error 409, /is taken/, ask("PUT", "#{@room}/rungs/1/1", nil, bo)
    ask("PATCH", "#{@room}/player", { name: "Ann" }, ann)
    assert_equal [["Ann", 1, [[1, 1]]]], ask("DELETE", "#{@room}/player", nil, bo).json["players"].map(&:values)
  end

  def test_only_the_host_lets_results_out_and_cannot_take_them_back
    key = [1, 2].map { join(@room, _1) }.first
    ask("POST", "#{@room}/unfold?inTurn=1", nil, @host_key)
    assert_error 403, /not the host's key/, ask("POST", "#{@room}/shown", {}, key)
    shown = [[2, 7], [], nil, [1]].map do |lines|
      ask("POST", "#{@room}/shown", { lines: }, @host_key)
      JSON.parse(File.read(Dir["#{folder}/*.json"].fetch(0)))["shown"]
    end
    assert_equal [[2], [2], nil, nil], shown
  end

  def test_a_key_works_for_its_owner_and_its_room_alone
    other_room, other_host = make_room
    key = join(@room, 1)
    [join(other_room, 1), @host_key, "guess"].each { assert_error 403, /no player's key/, rung(_1, 1, 1) }
    [key, other_host].each do |wrong|
      assert_error 403, /not the host's key/, unfold(wrong)
      assert_error 403, /not the host's key/, ask("DELETE", "#{@room}/players/1", nil, wrong)
    end
    assert_error 401, /Bearer/, unfold(nil)
    assert_empty ask("DELETE", "#{@room}/players/1", nil, @host_key).json["players"]
    join(@room, 1)
    assert_error 403, /no player's key/, rung(key, 1, 1)
  end

  def test_removing_a_player_by_name_again_spares_whoever_has_that_line_now
    remove = -> { ask("DELETE", "#{@room}/players/1", { name: "Ann" }, @host_key).json["players"].map { _1["name"] } }
    ask("POST", "#{@room}/players", { name: "Ann", line: 1 })
    assert_empty remove.call
    ask("POST", "#{@room}/players", { name: "Bo", line: 1 })
    assert_equal %w[Bo], remove.call
  end

  def test_another_sites_page_is_refused_on_plain_http_too_and_our_own_works_behind_a_proxy
    own = { "ORIGIN" => "http://rooms.test" }
    { { "SEC_FETCH_SITE" => "cross-site" } => 403, { "ORIGIN" => "http://other.test" } => 403,
      { "ORIGIN" => "null" } => 403, { **own, "HOST" => "rooms.test:9292" } => 403, {} => 201,
      { **own, "HOST" => "Rooms.test:80" } => 201, { **own, "X_FORWARDED_HOST" => "rooms.test, inner.test" } => 201,
      { **own, "FORWARDED" => 'for=192.0.2.1;host="rooms.test"' } => 201, { **own, "X_AMIDAKUJI" => "page" } => 201,
      { **own, "SEC_FETCH_SITE" => "same-origin" } => 201 }.each do |headers, status|
      env = { "HOST" => "127.0.0.1:9292", **headers }.transform_keys { "HTTP_#{_1}" }
      assert_equal status, ask("POST", "/rooms", { lines: 2 }, env:).status, headers.inspect
    end
  end

  def test_no_key_and_no_secret_is_ever_shown_before_unfolding
    keys = [@host_key, join(@room, 1)]
    file = File.read(Dir["#{folder}/*.json"].fetch(0))
    shown = ["", ".json", "/lobby.json", "/results.html", "/record.json"].map { ask("GET", @room + _1).to_a.inspect }
    refute_match Regexp.union(*keys, JSON.parse(file).dig("room", "secret")), shown.join
    refute_match Regexp.union(*keys), file
  end

  def test_polling_is_cheap_until_something_changes
    env = { "HTTP_IF_NONE_MATCH" => ask("GET", "#{@room}.json").headers["etag"] }
    assert_equal [304, ""], ask("GET", "#{@room}.json", env:).to_a.values_at(0, 2)
    join(@room, 1)
    assert_equal 200, ask("GET", "#{@room}.json", env:).status
    board = ->(encodings) { ask("GET", "#{@room}/lobby.json", env: { "HTTP_ACCEPT_ENCODING" => encodings }).body }
    assert_equal board.call("gzip;q=0"), Zlib.gunzip(board.call("br, gzip"))
    assert_equal [200, ""], ask("HEAD", @room).to_a.values_at(0, 2)
  end

  def test_lists_may_come_as_typed
    assert_equal %w[mug mug tea], ask("GET", "#{make_room(prizes: "mug*2\r\ntea").first}.json").json["prizes"]
    assert_equal %w[赤 白], ask("GET", "#{make_room(teams: "赤、白").first}.json").json["teams"]
  end

  def test_a_list_in_doubt_is_refused_with_both_readings_until_the_body_chooses
    assert_error 400, /Tidy \(1\): "mug"\*2/, ask("POST", "/rooms", { lines: 4, prizes: "mug (2)" })
    prizes = [{ tidy: true }, { asTyped: true }].map { ask("GET", "#{make_room(prizes: "mug (2)", **_1).first}.json") }
    assert_equal [%w[mug mug], ["mug (2)"]], prizes.map { _1.json["prizes"] }
  end

  def test_bad_requests
    { "x" => /body/, "[1]" => /not a JSON object/, "{\"lines\":\xff}" => /UTF-8/, {} => /lines is missing/,
      { lines: "8" } => /must be an Integer/, { lines: 301 } => /limit is 300/, { lines: 2, x: 1 } => /"x" is unknown/,
      '{"lines":2,"lines":3}' => /lines/, { lines: 2, title: "\e" } => /control/,
      { lines: 2, prizes: "a*9" } => /9 prizes/ }.each do |body, named|
      assert_error 400, named, ask("POST", "/rooms", body)
    end
    assert_error 400, /line is 9/, ask("POST", "#{@room}/players", { name: "Ann", line: 9 })
    assert_error 413, /64 KiB/, ask("POST", "/rooms", " " * 65_537)
    assert_error 405, /takes POST/, ask("GET", "/rooms")
    ["", "link=elsewhere", "link=%", "link=\xff".b, "link=%ff"].each do |query|
      assert_error 400, /link/, ask("GET", "#{@room}/qr.svg", env: { "QUERY_STRING" => query })
    end
    ["/rooms/../x.json", "/rooms/#{"0" * 32}.json", "/assets/layout.html", "/\xff".b].each do |path|
      assert_error 404, /no/, ask("GET", "/", env: { "PATH_INFO" => path })
    end
  end

  def test_any_value_in_any_field_is_answered_without_a_fault
    [nil, true, 1.5, -1, 10**40, "", "x", [], [nil], [[1]], {}].each do |odd|
      answers = %i[title lines rungs prizes teams].map { ask("POST", "/rooms", { lines: 2, _1 => odd }) } +
                %i[name line playerKey].map { ask("POST", "#{@room}/players", { name: "a", line: 1, _1 => odd }) }
      assert_empty answers.map(&:status) - [201, 400, 409], odd.inspect
    end
  end

  def test_pages_are_strict_and_know_where_they_are_mounted
    page = ask("GET", "/", env: { "SCRIPT_NAME" => '/a"b' })
    assert_equal ["data:,", "/a&quot;b/assets/room.css", "/a&quot;b/assets/form.js"],
                 page.body.scan(/(?:href|src)="(.*?)"/).flatten
    assert_match(/\Adefault-src 'none'/, page.headers["content-security-policy"])
    refute_match(/unsafe|\*/, page.headers["content-security-policy"])
  end

  def test_the_gem_loads_no_web_code_by_itself
    assert_equal "[]", script("print $LOADED_FEATURES.grep(%r{amidakuji/web|puma|/rack})")
  end

  private

  def state = ask("GET", "#{@room}.json").json
  def rung(key, line, row) = ask("PUT", "#{@room}/rungs/#{line}/#{row}", nil, key)
  def unfold(key = @host_key) = ask("POST", "#{@room}/unfold", nil, key)
end
