# frozen_string_literal: true

require_relative "../test_helper"
require_relative "../support/rack_client"

# The folder of rooms.
class StoreTest < TestCase
  include RackClient

  def test_of_twelve_processes_that_race_for_a_line_one_gets_it_and_no_other_move_is_lost
    room, = make_room(lines: 13)
    racers = (2..13).map do |own_line|
      in_a_child do
        [1, own_line].map { |line| ask("POST", "#{room}/players", { name: "Racer #{own_line}", line: }).status }
      end
    end
    assert_equal({ "[201, 201]" => 1, "[409, 201]" => 11 }, racers.map(&:read).tally)
    assert_equal 13, ask("GET", "#{room}.json").json["players"].size
  ensure
    racers&.each(&:close)
  end

  def test_a_disk_that_takes_no_more_gives_an_error_and_keeps_the_room
    room, = make_room
    join(room, 1)
    before = files
    child = in_a_child do
      trap("XFSZ", "IGNORE")
      Process.setrlimit(:FSIZE, 100)
      [ask("POST", "#{room}/players", { name: "Bo", line: 2 }).status, ask("GET", "#{room}.json").json["players"].size]
    end
    assert_equal ["[507, 1]", before], [child.read, files]
  ensure
    child&.close
  end

  def test_the_lobby_shows_each_change_once_the_lag_has_passed
    room, host_key = make_room
    lobby = lambda do
      sleep Web.const_get(:Store)::RECENT
      ask("GET", "#{room}/lobby.json").json
    end
    assert_empty lobby.call.dig("state", "players")
    join(room, 1)
    assert_includes lobby.call["board"], "Player 1"
    ask("POST", "#{room}/unfold", nil, host_key)
    assert_equal({ "state" => ask("GET", "#{room}.json").json, "board" => nil, "shown" => nil }, lobby.call)
  end

  def test_the_limits_on_rooms_and_their_age
    @app = Web.new(dir: folder, max_rooms: 2, max_age: 3600)
    old, = make_room
    File.utime(0, Time.now - 3601, *Dir["#{folder}/*.json"], write("notes.json", "mine"), write(".amidakuji1", "half"))
    assert_error 404, /expired/, ask("GET", "#{old}.json")
    assert_equal 404, ask("GET", old).status
    kept = Array.new(2) { "room-#{File.basename(make_room.first)}.json" }
    assert_error 429, /limit is 2 rooms/, ask("POST", "/rooms", { lines: 2 })
    assert_equal [".lock", "notes.json", *kept].sort, files.keys
  end

  def test_a_file_is_its_owners_alone_and_a_damaged_one_is_left_as_it_is
    room, = make_room
    path = Dir["#{folder}/*.json"].fetch(0)
    assert_equal 0o600, File.stat(path).mode & 0o777
    [File.read(path).sub('"version":1', '"version":2'), File.read(path)[0, 99], "\xff".b,
     *[nil, 5, []].map { JSON.parse(File.read(path)).merge("room" => _1).to_json }].each do |text|
      File.binwrite(path, text)
      assert_error 500, /cannot be read/, ask("POST", "#{room}/players", { name: "Ann", line: 1 })
      assert_equal text, File.binread(path)
    end
    File.unlink(path)
    Dir.mkdir(path)
    assert_error 500, /cannot be read: is a folder/, ask("GET", "#{room}.json")
  end

  def test_the_folder_is_synced_after_each_change
    room, = make_room
    synced = []
    TracePoint.new(:c_call) { synced << _1.self.path if _1.method_id == :fsync }.enable { join(room, 1) }
    assert_equal folder, synced.last
  end

  private

  def files = Dir.children(folder).sort.to_h { [_1, read(_1)] }

  # A pipe, from which comes what the block gives in another process.
  def in_a_child
    IO.popen("-") || begin
      $stdout.print(yield.inspect)
      $stdout.flush
    ensure
      exit!
    end
  end
end
