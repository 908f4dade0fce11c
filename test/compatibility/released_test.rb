# frozen_string_literal: true

require_relative "../test_helper"
require_relative "../support/docs"
require_relative "../support/rack_client"

# What users have stored must mean the same in every later release: never edit an expectation here.
# The app's links and storage need a browser, and are pinned in test/site/released_test.rb.
# The numbers were computed from the method in docs/method.md by a separate program, in Python.
class ReleasedTest < TestCase
  include RackClient

  GOALS = { 7 => [5, 4, 2, 3, 1, 6, 7, 8], "friday" => [2, 7, 6, 4, 1, 3, 5, 8],
            "あみだ" => [7, 6, 2, 4, 5, 1, 8, 3] }.freeze
  FINGERPRINT = "66744eddbda985c0668e89fbeb18cc4369dbac42703eaf0342cac8455a6d7fe8"
  TEAMS = [1, 2, 3, 3, 1].map { "Team #{_1}" }.freeze

  def test_seeds
    GOALS.each do |seed, goals|
      assert_equal goals.map(&:to_s), Amidakuji.draw(names: people(8), seed:).results.map(&:last)
      assert_equal goals, Board.random(width: 8, seed:).destinations
    end
    friday = { names: %w[a b c d e], seed: "friday" }
    assert_equal %w[e d b a c], Amidakuji.draw(**friday, exchange: true).results.map(&:last)
    assert_equal TEAMS, Amidakuji.draw(**friday, teams: 3).results.map(&:last)
  end

  def test_seeded_boards
    assert_equal [3, 2, 1, 5, 5, 5, 1, 4].zip(1..), Board.random(width: 6, rungs: 8, seed: "friday").horizontal_lines
    assert_equal Board.load(fixture("released/random-8-friday.txt")), Board.random(width: 8, seed: "friday")
  end

  def test_the_manuals_recipe_recomputes_any_draw
    recipe = Object.new
    recipe.instance_eval(Docs.blocks("ruby").map(&:text).grep(/def shuffle/).fetch(0))
    (1..40).each do |count|
      draw = Amidakuji.draw(names: people(count), prizes: people(count), seed: "seed #{count}")
      assert_equal people(count).values_at(*recipe.shuffle(count, recipe.numbers(draw.seed, "goals"))),
                   draw.results.map(&:last)
    end
  end

  def test_a_sealed_draw
    sealed = SealedDraw.parse(File.binread(fixture("released/sealed-1.json")))
    draw = sealed.reveal(words: %w[river apple がっこう])
    assert_equal FINGERPRINT, sealed.fingerprint
    assert_equal "35f4a313a94e6cc76e829e31860a542a3ed08dce78cd522b22312c3013cd1f26", draw.seed
    assert_equal [%w[Ann cake], %w[Bo -], %w[佐藤 tea], %w[Di -]], draw.results
  end

  # From here on, the values were computed by docs/verify.html, which shares no code with the gem.
  def test_rules
    JSON.parse(File.binread(fixture("released/rules-1.json"))).each do |pinned|
      draw = Amidakuji.draw(**pinned["spec"].transform_keys(&:to_sym), seed: "friday")
      assert_equal pinned["prizes"], draw.results.map(&:last) + draw.left_over
    end
  end

  def test_a_sealed_draw_of_version_two_and_its_record
    sealed = SealedDraw.parse(File.binread(fixture("released/sealed-2.json")))
    draw = sealed.reveal(words: ["River, apple", "がっこう"])
    assert_equal "749c3b4bb41043152569e210e5a4d3ebddb36cc90405682a87a613dc428dd8e3", sealed.fingerprint
    assert_equal "b44227fc9532aef71ddcc0de2200763e217670fde7cc4b74543740c3d4acf20f", draw.seed
    assert_equal %w[Flo 佐藤 Eve Bo Ann Di], draw.results.map(&:last)
    record = File.binread(fixture("released/record-1.json"))
    assert_equal [draw, true], [Draw.parse(record), Amidakuji.verify(record, fingerprint: sealed.fingerprint).valid?]
    assert_equal [draw, sealed], Marshal.load(File.binread(fixture("released/values-2.marshal")))
  end

  def test_records_of_version_two
    expected = ["- - - a - b -", "- - b a - - - -", "cook wash bins - - - - -", "1 3 4 5 2 7 6 8", "3 2 1 1 3 2 2 3 1",
                "1 1 2 1 2 2 2 1", "Flo Eve 佐藤 Di 佐藤 Ann Gil Bo", "佐藤 Eve Bo Cy Gil Ann Di Flo"]
    draws = File.binread(fixture("released/records-2.jsonl")).lines.map { Draw.parse(_1) }
    assert_equal(expected, draws.map { |draw| draw.results.map { _1.last.delete_prefix("Team ") }.join(" ") })
  end

  # Reading a record holds its draw again. These results are also those of docs/verify.html.
  def test_rounds_by_each_method
    { "rounds-1.jsonl" => [nil] * 15, "rounds-2.jsonl" => [2] * 12 }.each do |name, methods|
      records = File.binread(fixture("released/#{name}")).lines.map { JSON.parse(_1) }
      assert_equal(methods, records.map { _1["spec"]["method"] })
      records.each { |record| assert_equal record["results"].map(&:values), Draw.parse(record).results }
    end
  end

  # These results are also those of docs/verify.html.
  def test_seats_sizes_and_ratings
    records = File.binread(fixture("released/seats-and-teams-1.jsonl")).lines.map { JSON.parse(_1) }
    assert_equal 24, records.size
    records.each { |record| assert_equal record["results"].map(&:values), Draw.parse(record).results }
  end

  # The results are those that ee57d42 wrote. It let through three of these changes that are refused now.
  def test_each_kind_of_change
    records = File.binread(fixture("released/changes-2.jsonl")).lines.map { JSON.parse(_1) }
    assert_equal 12, records.size
    records.each do |record|
      assert_equal [record, true], [Draw.parse(record).record(board: false), Amidakuji.verify(record).valid?]
    end
  end

  # These results are also those of docs/verify.html. What lasts is what the first rounds were asked for.
  def test_members_and_what_they_bring_to_a_next_round
    records = File.binread(fixture("released/members-1.jsonl")).lines.map { JSON.parse(_1) }
    teams, exchange, raffle, seats = records.map { Draw.parse(_1) }
    assert_equal records, [teams, exchange, raffle, seats].map { _1.record(board: false) }
    assert_equal %w[ann bo di ed flo cy lee].map { "#{_1}@example.org" }, teams.ids
    assert_equal [3, [[0, "Cy"], ["Bo", 6]], [1, 3, 5, 6, 7, 4, 2], %w[1 2 1 2 1 2 1]],
                 teams.next_round.spec.values_at(:teams, :apart, :ratings, :balance)
    assert_equal [%w[Bo Cy], %w[Di Ann], %w[Di Bo], %w[Di Cy]], exchange.next_round.spec[:avoid].sort
    assert_equal %w[Ann Cy Gil], raffle.next_round(prizes: %w[pen] * 3).by_prize["pen"]
    assert_equal [[0, "front"], %w[Di front], %w[Gil front]], seats.next_round.spec[:only]
  end

  # These results are also those of docs/verify.html.
  def test_the_third_method_layouts_and_totals
    records = File.binread(fixture("released/layouts-1.jsonl")).lines.map { JSON.parse(_1) }
    assert_equal([3, 3, 3, 3, %w[A1 C1 E1], [2, 4], "total"],
                 records.map { _1["spec"].values_at("layout", "rating_by", "method").compact.first })
    records.each { |record| assert_equal record, Draw.parse(record).record(board: false) }
  end

  # These results are also those of docs/verify.html.
  def test_duties_and_dates
    records = File.binread(fixture("released/duties-1.jsonl")).lines.map { JSON.parse(_1) }
    records.each { |record| assert_equal record, Draw.parse(record).record(board: record.key?("board")) }
    rota = Draw.parse(records[1]).next_round(rounds: 2)
    assert_equal %w[2027-01-31 2027-02-28 2027-03-31 2027-05-31], rota.dates.map(&:to_s)
    assert_equal [%w[Bathroom], %w[Bins Dishes], nil], rota.history["Ben"].first(3)
    uid = Digest::SHA256.hexdigest("amidakuji event 1\nc686e3b2a11e8b2e\n20270131\n1 Kitchen\n")[0, 32]
    assert_includes rota.to_ics, "UID:#{uid}@amidakuji"
  end

  def test_a_sealed_draw_with_a_series
    sealed = SealedDraw.parse(File.binread(fixture("released/sealed-series-3.json")))
    draw = sealed.reveal(words: %w[river])
    assert_equal "2d026eb6035f8c1d7df7e89b5c376219068b8f7098b6bb1774a3ff8943a22ea9", sealed.fingerprint
    assert_equal %w[1 2 2 1 1].map { "Team #{_1}" }, draw.results.map(&:last)
    assert_equal [{ with: "Cy", standing: { "apart" => ["Ann"], "rating" => 4, "category" => ["2"] } }],
                 draw.with("Cy").changes
  end

  def test_a_sealed_draw_of_version_three
    sealed = SealedDraw.parse(File.binread(fixture("released/sealed-3.json")))
    draw = sealed.reveal(words: %w[river])
    assert_equal "43384a968b589a67c93211267ea8da2cbc65fa90e98abee23125ff7bc6fcd18a", sealed.fingerprint
    assert_equal "2394511b4c2d94b2dc993838a9a5bcb122d827d9a819ab16a269c64108f73045", draw.seed
    assert_equal %w[Cy Di 佐藤 Bo Eve Flo 佐藤 Ann], draw.results.map(&:last)
    changed, dumped = Marshal.load(File.binread(fixture("released/values-3.marshal")))
    assert_equal [%w[Flo Eve 佐藤 Di 佐藤 Ann Gil Bo], sealed], [changed.results.map(&:last), dumped]
  end

  # The fingerprint, the seed and the results were computed from the method by a program in Python.
  def test_a_room_and_its_record
    room = Room.parse(JSON.parse(File.binread(fixture("released/hosted-room-1.json"))).fetch("room"))
    draw = room.unfold.draw
    assert_equal "fef19f9858885d1b8a0b63a6643114e6060a7bae9f60e22a10ce0880aa9c41d0", room.fingerprint
    assert_equal "7793f470bd434fa5fbb8a289df2efab5555fcb8eac453612265f27f284114226", draw.seed
    assert_equal [%w[Ann -], %w[佐藤 cake], %w[Di tea]], draw.results
    record = File.binread(fixture("released/room-record-1.json"))
    assert_equal [draw, Board.parse(record)], [Draw.parse(record), draw.board]
    assert_equal [room, draw], Marshal.load(File.binread(fixture("released/room-1.marshal")))
  end

  # These values too are from that program.
  def test_a_room_with_its_own_blank
    room = Room.parse(File.binread(fixture("released/room-with-blank-1.json")))
    draw = room.unfold.draw
    assert_equal "0e5f11baadc0be8c441985fb84850b294020a7426eae4d17c15b59d9f0b809a1", room.fingerprint
    assert_equal "577bb4c373dd563eee8a0dac0c7c5068ae6ebec6597981358e878a66edc78dd1", draw.seed
    assert_equal [%w[Ann Safe], %w[佐藤 Safe], %w[Di Pays]], draw.results
  end

  def test_a_room_that_a_server_stored_can_be_played_to_its_end
    FileUtils.cp(fixture("released/hosted-room-1.json"), File.join(folder, "room-#{"0" * 32}.json"))
    assert_equal 409, ask("PUT", "/rooms/#{"0" * 32}/rungs/1/6", nil, "ann-key").status
    state = ask("POST", "/rooms/#{"0" * 32}/unfold", nil, "host-key").json
    assert_equal [%w[Ann -], %w[佐藤 cake], %w[Di tea]], state["results"].map(&:values)
  end

  def test_the_json_of_a_draw_from_before_records
    draw = Draw.parse(File.binread(fixture("released/draw-1.json")))
    assert_equal ["friday", TEAMS], [draw.seed, draw.results.map(&:last)]
  end

  def test_marshal_dumps
    board, draw, sealed = Marshal.load(File.binread(fixture("released/values-1.marshal")))
    assert_equal first_board(top_labels: %w[Ann Bo 佐藤 Di]), board
    assert_equal ["friday", TEAMS], [draw.seed, draw.results.map(&:last)]
    assert_equal FINGERPRINT, sealed.fingerprint
  end
end
