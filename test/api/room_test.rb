# frozen_string_literal: true

require_relative "../test_helper"
require_relative "../support/tampering"

# The rules of a room, without the web.
class RoomTest < TestCase
  def setup
    @room = Room.new(lines: 6, prizes: %w[cake]).join(name: " Ann ", line: 2).add_rung(player: 2, line: 3, row: 1)
  end

  def test_a_move_gives_a_new_room
    later = @room.join(name: "Bo", line: 1)
    assert_equal [{ name: "Ann", line: 2, rungs: [[3, 1]] }], @room.players
    assert_equal [["Bo", "Ann", "", "", "", ""], [[3, 1]]], [later.board.top_labels, later.board.horizontal_lines]
    assert_equal [@room.fingerprint, nil], [later.fingerprint, later.draw]
    assert_equal Room.parse(later.as_json.merge("players" => [])), later.remove(line: 1).remove(line: 2)
  end

  def test_moves_that_are_refused
    assert_refused(MoveError, "line 2 is taken") { @room.join(name: "Bo", line: 2) }
    assert_refused(MoveError, "the rung [3, 1] is taken") { @room.add_rung(player: 2, line: 3, row: 1) }
    [2, 4].each { |line| assert_refused(MoveError, /would touch/) { @room.add_rung(player: 2, line:, row: 1) } }
    assert_refused(MoveError, "nobody is on line 1") { @room.add_rung(player: 1, line: 1, row: 2) }
    assert_refused(MoveError, /one rung too many/) { play(@room, [1]).add_rung(player: 1, line: 1, row: 6) }
    [[6, 1], [1, 7], [0, 1]].each { |line, row| assert_raises(BoardError) { @room.add_rung(player: 2, line:, row:) } }
    ["", " ", "\u200B", "a\nb"].each { |name| assert_raises(DrawError) { @room.join(name:, line: 1) } }
  end

  def test_it_unfolds_once_and_only_with_enough_players
    done = @room.unfold
    assert_equal done, done.unfold
    assert_refused(MoveError, /is unfolded/) { done.join(name: "Bo", line: 1) }
    assert_refused(MoveError, /is unfolded/) { done.add_rung(player: 2, line: 1, row: 2) }
    assert_refused(MoveError, /is unfolded/) { done.remove(line: 2) }
    assert_refused(MoveError, /has 0 of the 1 players/) { Room.new(lines: 2).unfold }
    assert_refused(MoveError, /has 2 of the 3 players/) { play(Room.new(lines: 4, teams: 3), [1, 2]).unfold }
  end

  def test_rooms_that_cannot_be_made
    [{ lines: 1 }, { lines: 301 }, { lines: 2, rungs: 0 }, { lines: 2, rungs: 11 }, { lines: 2, teams: 3 },
     { lines: 2, prizes: %w[a b c] }, { lines: 2, prizes: %w[a], teams: 2 }].each do |terms|
      assert_raises(Error, terms.inspect) { Room.new(**terms) }
    end
  end

  # Each rung goes where it closes the most places.
  def test_there_is_always_room_for_everyones_rungs
    [*2..13, 40].product([1, 2, 3]) do |lines, rungs|
      room = play(Room.new(lines:, rungs:), 1..lines, rungs: 0)
      ([*1..lines] * rungs).each do |player|
        line, row = room.free_places.find { |left, _| left % 3 == 2 } || room.free_places.fetch(0)
        room = room.add_rung(player:, line:, row:)
      end
      assert_equal lines * rungs, room.board.horizontal_lines.size
    end
  end

  def test_results_are_uniform_under_fixed_lopsided_moves
    room = play(Room.new(lines: 12), [1, 2, 3, 12], rungs: 0)
    data = (1..6).reduce(room) { |now, row| now.add_rung(player: (row + 1) / 2, line: 1, row:) }.unfold.as_json
    counts = Array.new(4800) { |secret| Room.parse(data.merge("secret" => secret.to_s)).draw.results }.tally
    assert_equal 24, counts.size
    assert_evenly_spread(counts.values)
  end

  def test_any_one_move_changes_the_seed_and_the_order_of_moves_does_not
    others = [@room.add_rung(player: 2, line: 1, row: 6), @room.add_rung(player: 2, line: 1, row: 5),
              @room.remove(line: 2).join(name: "Ann", line: 2), @room.join(name: "Bo", line: 1), @room]
    assert_equal 5, others.map { _1.unfold.draw.seed }.uniq.size
    reordered = others[2].add_rung(player: 2, line: 1, row: 6).add_rung(player: 2, line: 3, row: 1)
    assert_equal others[0].unfold.draw, reordered.unfold.draw
  end

  def test_every_path_leads_through_the_players_rungs_to_its_result
    random = Random.new(1)
    [*2..30, 300].product([{}, { teams: 2 }, { prizes: %w[a b] }]) do |lines, stakes|
      came = [*1..lines].sample(random.rand(stakes.fetch(:teams, 1)..lines), random:).sort
      room = play(Room.new(lines:, **stakes), came, rungs: lines == 300 ? 1 : 2, random:).unfold
      board = room.draw.board
      ends = board.top_labels.dup
      board.horizontal_lines.sort_by(&:last).each { |line, _| ends[line - 1, 2] = ends[line - 1, 2].reverse }
      assert_equal room.draw.results.sort, ends.zip(board.bottom_labels).reject { |name, _| name.empty? }.sort
      assert_equal(room.players.flat_map { _1[:rungs] }.sort, board.horizontal_lines.select { _1[1] <= room.rows }.sort)
    end
  end

  def test_prizes_go_to_those_who_came_and_teams_are_even_among_them
    came = [*3..37]
    assert_equal %w[a b c], play(Room.new(lines: 300, prizes: %w[a b c]), came, rungs: 0).unfold.draw.by_prize.keys
    teams = play(Room.new(lines: 40, teams: 6), came).unfold.draw.by_prize
    assert_equal [5, 6, 6, 6, 6, 6], teams.values.map(&:size).sort
  end

  def test_the_public_state_never_has_the_secret_and_the_record_does
    secret = @room.to_h[:secret]
    [@room, @room.unfold].each { |room| refute_includes room.public_state.to_json + room.lobby_svg, secret }
    draw = @room.unfold.draw
    assert_includes draw.to_json, secret
    assert_equal [draw, true],
                 [Draw.parse(draw.to_json), Amidakuji.verify(draw.to_json, fingerprint: @room.fingerprint).valid?]
  end

  def test_a_changed_record_fails_and_names_the_change
    Tampering.each_room do |record, named|
      _, err, status = run_command("verify", "-", stdin: record)
      assert_equal 1, status, err
      assert_match named, err
    end
    assert_complains("is a room, and not the record", "verify", "-", stdin: @room.to_json)
  end

  def test_a_file_from_a_newer_gem_or_with_a_stray_key_is_refused
    assert_refused(ParseError, /upgrade the gem/) { Room.parse(@room.as_json.merge("version" => 2)) }
    assert_refused(ParseError, /"exchange" is unknown/) { Room.parse(@room.as_json.merge("exchange" => true)) }
    assert_refused(ParseError, /unfolded is "no", but it must be/) do
      Room.parse(@room.as_json.merge("unfolded" => "no"))
    end
  end
end
