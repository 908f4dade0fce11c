# frozen_string_literal: true

require_relative "../test_helper"
require_relative "../support/pasted"
require_relative "../support/tampering"
require_relative "browser"

# What docs/verify.html says and shows. test/verifier/ compares its draws with the gem's.
class VerifierTest < TestCase
  include Browser

  def setup = visit(File.join(ROOT, "docs/verify.html"))

  def test_it_shows_the_chart
    draw = Amidakuji.draw(names: people(35), seats: "2+2+2x6", only: { 0 => "front" }, seed: 1).next_round(seed: 2)
    assert_equal :yes, colour(draw.to_json)
    assert_equal [*draw.by_prize.map { |seat, (name)| seat + name }, "F6"], shown("#chart .desk")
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
             draw.render(format: :html, record: true),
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

  def test_in_japanese_no_team_or_part_of_a_plan_is_in_english
    find("button[lang=ja]").click
    names = %w[あ い う え お か き く]
    teams = Amidakuji.draw(names:, teams: 2, never: { "あ" => "Team 2" }, seed: 1).next_round.with("さ")
    seats = Amidakuji.draw(names:, seats: "3x4", only: { "あ" => "front" }, never: { "い" => ["back", "row 2"] })
    { teams => /あ → チーム2/, seats => /あ → 前/ }.each do |draw, rule|
      answer(draw.to_json)
      assert_match rule, shown("#terms").join
      refute_match(/Team|front|back|row|only/, shown("#verdict, #details").join)
    end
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
end
