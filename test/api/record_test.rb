# frozen_string_literal: true

require_relative "../test_helper"
require_relative "../support/tampering"

# A finished draw as data: grouped, as CSV, and as a record that can be checked.
class RecordTest < TestCase
  KINDS = [{}, { teams: 3 }, { exchange: true }, { prizes: %w[cake mug mug] }, { prizes: ("a".."k").to_a }].freeze

  def test_by_prize_is_in_the_order_of_the_prizes_and_has_no_blanks
    draw = Amidakuji.draw(names: people(8), prizes: %w[mug cake mug], seed: "friday") # Its seats are 2 7 6 4 1 3 5 8.
    assert_equal [["mug", ["Person 5", "Person 6"]], ["cake", ["Person 1"]]], draw.by_prize.to_a
    assert_equal %w[赤 白], Amidakuji.draw(names: people(5), teams: %w[赤 白]).by_prize.keys
  end

  def test_a_record_in_yaml_may_have_its_constants_in_capitals
    draw = Amidakuji.draw(names: %w[True NULL no], exchange: true, seed: 1)
    capitals = draw.to_yaml.gsub(/: (true|false|null)$/, &:upcase)
    assert_includes capitals, "exchange: TRUE"
    assert_equal [draw, draw], [draw.to_yaml, capitals].map { Draw.parse(_1) }
  end

  def test_csv_keeps_text_as_text_and_reads_back
    names = ["=1+1", "Oak, Bo", 'Cy "C"', "@di", "'=x", "山田", "name", "Ed"]
    draw = Amidakuji.draw(names:, prizes: %w[+1], seed: "friday")
    assert_equal %(\uFEFFname,prize\r\n'=1+1,-\r\n"Oak, Bo",-\r\n"Cy ""C""",-\r\n'@di,-\r\n''=x,'+1\r\n山田,-\r\n),
                 draw.to_csv.lines.first(7).join
    assert_equal [draw.results] * 2, [draw.to_csv, draw.to_json].map { PastResults.parse(_1) }
    assert_equal [%w[Giver Receiver], %w[a b]], PastResults.parse("Giver;Receiver\na;b")
  end

  def test_a_large_raffle_has_results_and_no_board
    draw = Amidakuji.draw(names: people(1001), prizes: %w[cake])
    assert_equal [1001, false, draw], [draw.results.size, draw.as_json.key?("board"), Draw.parse(draw.to_json)]
    assert_refused(LimitError, /results and no board/) { draw.board }
  end

  def test_a_draw_is_reloaded_from_its_json_of_today_and_of_before_records
    KINDS.each do |kind|
      draw = Amidakuji.draw(names: people(7), **kind)
      old = draw.as_json(only: %i[seed results left_over board])
      [draw.to_json, JSON.parse(draw.to_json, symbolize_names: true), old, old.except("board")].each do |json|
        assert_equal [draw, draw.by_prize], Draw.parse(json).then { [_1, _1.by_prize] }
      end
      assert_refused(ParseError, /not the lists and rules/) { Amidakuji.verify(old) }
    end
  end

  def test_a_true_record_says_what_was_checked_and_what_was_not
    plain = Amidakuji.verify(Amidakuji.draw(names: people(3)).to_json)
    assert_match(/all 3 people follow.*drew only once/m, [*plain.checked, *plain.unchecked].join)
    draw = Tampering.draw
    assert_match(/#{draw.fingerprint}.*apple, river/m, Amidakuji.verify(draw.to_json).unchecked.join)
    check = Amidakuji.verify(draw.to_json, fingerprint: draw.fingerprint.upcase, words: "RIVER,apple")
    assert_equal [true, draw, 3, 1], [check.valid?, check.draw, check.checked.size, check.unchecked.size]
  end

  def test_each_kind_of_tampering_is_named
    Tampering.each do |record, named|
      assert_match named, Amidakuji.verify(record).differences.join("\n")
      assert_complains(/does not hold/, "verify", write("record.json", record), status: 1)
    end
  end

  def test_a_record_of_another_draw_fails_the_checkers_own_fingerprint_and_words
    write("record.json", Tampering.draw.to_json)
    assert_complains(/\n.*not the one that you gave/, "verify", "record.json", "--fingerprint", "0" * 64, status: 1)
    assert_complains(/\n.*but you gave river, аpple/, "verify", "record.json", "--words", "аpple river", status: 1)
    plain = Amidakuji.draw(names: people(3)).to_json
    assert_complains(/\n.*plain seed/, "verify", "-", "--fingerprint", "0" * 64, stdin: plain, status: 1)
    assert_match(/^Rule: Ann avoids cake$/, amidakuji("verify", "record.json"))
  end

  def test_the_words_of_version_one_are_checked_as_they_were_grouped
    record = SealedDraw.parse(File.binread(fixture("released/sealed-1.json"))).reveal(words: ["a, b", "c"]).to_json
    assert_equal [false, true], ["a, b, c", '"a, b", c'].map { Amidakuji.verify(record, words: _1).valid? }
  end

  def test_what_is_no_record_is_bad_input
    { first_board.to_json => "holds no results", "[]" => "is not the JSON of a draw",
      SealedDraw.new(names: %w[a]).to_json => "not yet revealed",
      Tampering.draw.as_json.merge("version" => 3).to_json => "it is newer" }.each do |json, cause|
      assert_complains(cause, "verify", "-", stdin: json)
    end
  end
end
