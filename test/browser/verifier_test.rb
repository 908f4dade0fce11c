# frozen_string_literal: true

require "digest"
require_relative "../test_helper"
require_relative "../support/random_series"
require_relative "../support/pasted"
require_relative "../support/seats_and_teams"
require_relative "../support/tampering"
require_relative "browser"

# docs/verify.html, which shares no code with the gem.
class VerifierTest < TestCase
  include Browser

  WORDS = ["apple", "Straße", "ΟΔΟΣ", "İstanbul", "ǅ", "ﬁn", "がっこう", "か\u3099", "ｶﾞｷﾞ", "각", "\u1100\u1161",
           "👨‍👩‍👧", "❤️", "\u{10400}", "\uFFFD", "a\u200Bb", "x\u2800y", "١٢٣،٤", "①、㍿",
           "-5", "\u00A8", "ᾳ", "ꭰ", "q, r"].freeze

  def setup
    visit(File.join(ROOT, "docs/verify.html"))
    @random = Random.new(1)
  end

  def test_it_agrees_with_the_gem_on_500_draws
    cases = Array.new(500) { |number| draw_case(number) }
    found = browser.execute_script(<<~JS, cases.map { _1.drop(1) })
      return arguments[0].map((given) => check(...given)).map((o) => [o.wrong, o.seed, o.results, o.leftOver]);
    JS
    cases.zip(found) do |(draw, json), outcome|
      assert_equal [[], draw.seed, draw.results, draw.left_over], outcome, json
    end
  end

  def test_it_agrees_with_the_gem_on_500_draws_with_the_newer_keys
    assert_agrees(NewerDraws.new(@random))
  end

  def test_it_agrees_with_the_gem_on_500_series
    assert_agrees(RandomSeries.new(@random))
  end

  def test_it_agrees_with_the_gem_on_500_seatings_and_teams
    assert_agrees(SeatsAndTeams.new(@random))
  end

  def test_it_shows_the_chart
    draw = Amidakuji.draw(names: people(35), seats: "2+2+2x6", only: { 0 => "front" }, seed: 1).next_round(seed: 2)
    assert_equal :yes, colour(draw.to_json)
    assert_equal [*draw.by_prize.map { |seat, (name)| seat + name }, "F6"], shown("#chart .desk")
  end

  def test_it_agrees_on_the_stored_method_and_on_long_series
    stored = Dir[fixture("released/{rounds,seats}-*.jsonl")].flat_map { File.readlines(_1, encoding: "UTF-8") }
    long = [{}, { exchange: true }, { teams: 8 }, { prizes: %w[a a b c] }].map do |stakes|
      (1..20).reduce(Amidakuji.draw(names: people(35), **stakes, seed: 0)) { |last, seed| last.next_round(seed:) }
    end
    refute_empty stored
    assert_same_results(stored.map { Draw.parse(_1) } + long)
  end

  def test_a_record_with_two_sources_or_a_repeated_key_is_refused
    sealed = Tampering.draw.as_json
    room = JSON.parse(Tampering.room_record)
    plain = Amidakuji.draw(names: %w[a], seed: 1).as_json
    spec = plain.slice("spec")
    [sealed.merge(room.slice("room")), sealed.merge(spec), room.merge(spec)].each do |record|
      assert_match(/\ANeither /, answer(record.to_json, fingerprint: record["fingerprint"]))
      assert_includes shown("#reasons li").join, "exactly one"
    end
    assert_match(/\ANeither /, answer(plain.to_json.sub("{", '{"s\u0065ed":"other",')))
    assert_match(/\ANo: /, answer(room.merge("words" => %w[apple]).to_json))
  end

  def test_a_name_in_disguise_is_pointed_out
    ["ANN", "Ａｎｎ", "A\u200Bnn", "\u0410nn"].each do |disguise|
      answer(Amidakuji.draw(names: ["Ann", "Ian", "Lan", disguise], seed: 1).to_json)
      assert_match(%r{in the list twice: "Ann" / "#{disguise}"( \(U\+[U+\h ]+\))?A plain}, shown("#reasons li").join)
    end
  end

  def test_changed_lists_blame_nobody_and_are_shown
    sealed = SealedDraw.new(names: %w[Ann Bo Cy], prizes: %w[cake])
    [sealed.reveal(words: %w[a]), Amidakuji.draw(names: %w[Ann Bo Cy], prizes: %w[cake], seed: 1)].each do |draw|
      assert_equal :no, colour(draw.to_json.sub('"prizes":["cake"]', '"prizes":["tea","cake"]'))
      refute_match(/Ann|Bo|Cy/, shown("#reasons").join)
      assert_equal [["Ann, Bo, Cy", "tea (1), cake (1)"], []], [shown("#terms td").first(2), shown("#results td")]
    end
    answer(sealed.to_json)
    refute_match(/could have known/, shown("#reasons").join)
  end

  def test_a_sealed_file_never_gets_a_yes
    sealed = SealedDraw.new(names: people(35), prizes: %w[cake])
    ["", "any words"].each do |words|
      assert_match(/these words would give/, answer(sealed.to_json, fingerprint: sealed.fingerprint, words:))
      assert_equal "", find("#verdict").attribute("class")
    end
    answer(File.read(fixture("released/sealed-1.json"), encoding: "UTF-8"))
    assert_includes shown("#reasons li").join, "the weaker kind"
  end

  def test_what_a_chat_adds_is_no_reason_for_a_no
    sealed = SealedDraw.new(names: people(35), prizes: %w[bike])
    fingerprint = sealed.fingerprint
    Pasted::WORDS.each do |given, words, expected|
      assert_equal expected, colour(sealed.reveal(words: given).to_json, fingerprint:, words:), words
    end
    json = JSON.pretty_generate(sealed.reveal.as_json)
    Pasted.fingerprints(fingerprint).each { |text, expected| assert_equal expected, colour(json, fingerprint: text) }
    Pasted.records(json).each { assert_equal :yes, colour(_1, fingerprint:) }
    Pasted.with_stray_keys(JSON.parse(json)).each do |record, key|
      assert_equal [:neither, true], [colour(record.to_json, fingerprint:), shown("#reasons li").join.include?(key)]
    end
  end

  def test_a_changed_draw_gets_no_plain_yes_and_each_change_is_told_as_the_gem_tells_it
    names = %w[Ann Bo Ann Cy Di]
    [{}, { teams: 2 }, { exchange: true }, { prizes: %w[bike mug tea] }].product([*0..4]) do |stakes, leaver|
      draw = Amidakuji.draw(names:, **stakes, seed: 1).without(leaver)
      draw = stakes[:prizes] ? draw.without(0).without(0) : draw.with("Ann")
      told = draw.changes_told.map { _1.delete_prefix("Change: ").gsub("->", "→") }
      assert_equal [:changed, told], [colour(draw.to_json), shown("#reasons li").first(told.size)]
    end
  end

  def test_a_private_draw_is_checked_without_a_result_until_that_is_asked_for
    last = Amidakuji.draw(names: people(6), exchange: true, private: true)
    draw = Amidakuji.draw(names: last.names, exchange: true, after: last).with("Zoe")
    answer(draw.to_json)
    refute_match(/→|Person|#{draw.seed}/, shown("#verdict, #details").join)
    find("#disclose").click
    assert_equal draw.results.flatten, shown("#results td")
  end

  def test_a_no_names_the_letter_that_differs_and_shows_no_results
    answer(Tampering.draw.to_json, words: "\u0430pple river")
    reason = %(The words differ. Only in the record: "apple". Only in what you typed: "\u0430pple" (U+0430).)
    lists = "Below are the lists as this file has them. Compare them with what was agreed."
    assert_equal [[reason, lists], []], [shown("#reasons li"), shown("#results td")]
  end

  def test_each_kind_of_unreadable_file_has_a_message_of_its_own
    draw = Tampering.draw
    files = ["", "Ann, Bo", draw.to_json.chop, draw.to_yaml, draw.render(format: :html), first_board.to_json,
             Room.new(lines: 2).to_json, draw.as_json.merge("version" => 9).to_json,
             draw.as_json.except("sealed").to_json]
    assert_equal files.size, files.map { answer(_1) && shown("#reasons li") }.uniq.size
  end

  def test_it_speaks_japanese_and_korean_and_shows_the_past_and_the_changes
    last = Amidakuji.draw(names: %w[佐藤 鈴木 高橋 田中], exchange: true, seed: 1)
    answer(Amidakuji.draw(names: last.names, exchange: true, after: last, seed: 1).without("田中").to_json)
    find("button[lang=ja]").click
    assert_match(/過去の回1\. 佐藤 → #{last.results[0][1]}, /, shown("#terms tr").join)
    assert_match(/\A田中 が抜けた。.* → /, shown("#reasons li").first)
    find("button[lang=ko]").click
    assert_match(/\A추첨 뒤에 바뀜: /, shown("#answer").first)
  end

  def test_its_sha256_is_rubys
    texts = Array.new(200) { ("é" * (_1 / 2)) + ("a" * (_1 % 2)) }
    digests = browser.execute_script("return arguments[0].map(hexDigest)", texts)
    assert_equal texts.map { Digest::SHA256.hexdigest(_1) }, digests
  end

  def test_each_kind_of_tampering_gets_a_no
    Tampering.each { |record, _| assert_match(/\ANo: /, answer(record), record) }
    draw = Tampering.draw
    assert_match(/\ANo: /, answer(draw.to_json, fingerprint: draw.fingerprint.reverse))
    assert_match(/\ANo: /, answer(draw.to_json, words: "аpple river"))
    with_rule = JSON.parse(File.binread(fixture("released/sealed-1.json"))).merge("avoid" => [%w[Ann cake]])
    ["{", "[]", with_rule.to_json].each { |text| assert_match(/\ANeither /, answer(text)) }
  end

  def test_each_kind_of_tampering_with_a_room_gets_a_no
    assert_match(/\AYes: /,
                 answer(Tampering.room_record, fingerprint: JSON.parse(Tampering.room_record)["fingerprint"]))
    Tampering.each_room { |record, _| assert_match(/\ANo: /, answer(record), record) }
  end

  def test_a_sceptic_with_a_phone
    phone
    draw = SealedDraw.new(names: people(30) + MARKUP, prizes: %w[cake]).reveal(words: %w[apple river])
    find("#file").send_keys(write("record.json", draw.to_json))
    assert_eventually(["Not yet: there is more to check"]) { shown("#answer") }
    { "#fingerprint" => "Fingerprint: #{draw.fingerprint}", "#words" => "River apple\n" }.each do |field, text|
      find(field).send_keys(text)
    end
    assert_equal [["Yes: these results follow from what was posted"], draw.results.flatten],
                 [shown("#answer"), shown("#results td")]
    find("#search").send_keys("person 17")
    assert_equal [draw.results[16], 390],
                 [shown("#results td"), browser.execute_script("return document.documentElement.scrollWidth")]
  end

  def test_a_player_finds_their_own_moves
    room = Room.new(lines: 4, prizes: %w[cake cake]).join(name: "Bo", line: 4).join(name: "Ann", line: 2)
    answer(room.add_rung(player: 4, line: 1, row: 3).unfold.draw.to_json)
    find("#search").send_keys("bo")
    assert_equal ["Bo", "cake", "Took line 4\nRung 1–2, row 3"], shown("#results td")
  end

  private

  def assert_agrees(maker) = Array.new(500) { maker.draw }.each_slice(20) { assert_same_results(_1) }

  def assert_same_results(draws)
    found = browser.execute_script(<<~JS, draws.map(&:to_json))
      return arguments[0].map((json) => check(json, "", "")).map((o) => [o.wrong, o.results, o.leftOver]);
    JS
    draws.zip(found) { |draw, outcome| assert_equal [[], draw.results, draw.left_over], outcome, draw.to_json }
  end

  def answer(json, fingerprint: "", words: "")
    browser.execute_script(<<~JS, { json:, fingerprint:, words: })
      for (const [id, value] of Object.entries(arguments[0])) document.getElementById(id).value = value;
      document.getElementById("form").requestSubmit();
      return document.getElementById("answer").textContent;
    JS
  end

  def colour(...)
    answer(...)
    name = find("#verdict").attribute("class")
    name.empty? ? :neither : name.to_sym
  end

  # A draw, and the file, the fingerprint and the words that a checker would give.
  def draw_case(number)
    return room_case if (number % 5).zero?
    return plain_case if (number % 4).zero?

    sealed = sealed_draw(number % 4 == 1 ? 1 : 2)
    words = WORDS.sample(@random.rand(1..5), random: @random)
    draw = sealed.reveal(words:)
    typed = words.map { |word| sealed.version == 1 ? %("#{word}") : word }.join(" ")
    [draw, (@random.rand(2).zero? ? draw : sealed).to_json, sealed.fingerprint, typed]
  rescue DrawError => e
    e.message.match?(/cannot be met|too tight/) ? retry : raise
  end

  def room_case
    stakes = [{}, { teams: 2 }, { teams: %w[赤 白] }, { prizes: some(%w[a a b c -], 1..5) }].sample(random: @random)
    lines = @random.rand(5..12)
    room = Room.new(lines:, rungs: 3, title: WORDS.sample(random: @random), **stakes)
    room = Room.parse(room.as_json.merge("blank" => "Safe")) if stakes[:prizes] && lines.even?
    draw = play(room, some([*1..lines], 2..lines), rungs: @random.rand(0..3), random: @random).unfold.draw
    [draw, draw.to_json, room.fingerprint, ""]
  end

  def plain_case
    draw = Amidakuji.draw(**spec, seed: WORDS.sample(random: @random))
    [draw, draw.to_json, "", ""]
  end

  def sealed_draw(version)
    data = Amidakuji.draw(**spec(rules: version > 1), seed: 1).spec.transform_keys(&:to_s)
    data = data.slice("names", "prizes", "teams", "exchange", "blank") if version == 1
    SealedDraw.parse({ "format" => SealedDraw::FORMAT, "version" => version, "secret" => @random.rand(10**20).to_s,
                       **data })
  end

  def spec(rules: true)
    names = [*people(@random.rand(4..16)), "佐藤", "佐藤"]
    stakes = [{}, { exchange: true }, { teams: @random.rand(2..5) },
              { prizes: some(%w[a a b c -] * 5, 1..20), blank: some(%w[- x], 1..1)[0] }]
    spec = { names:, **stakes.sample(random: @random) }
    rules ? with_rules(spec) : spec
  end

  def with_rules(spec)
    apart = Array.new(@random.rand(0..3)) { some(spec[:names] - ["佐藤"], 2..3) }
    spec.merge!(apart:, circle: @random.rand(2).zero?) if spec[:exchange]
    spec.merge!(apart:, teams: [spec[:teams], %w[赤 白 青]].sample(random: @random)) if spec[:teams]
    spec[:balance] = spec[:names].map { @random.rand(3).to_s } if spec[:teams] && @random.rand(2).zero?
    spec[:reserves] = @random.rand(0..[spec[:names].size - spec[:prizes].size, 0].max) if spec[:prizes]
    spec.merge(title: "くじ", avoid: some(Amidakuji.draw(**spec, seed: 0).results, 0..6))
  end

  def some(list, counts) = list.sample(@random.rand(counts), random: @random)
end
