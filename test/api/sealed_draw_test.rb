# frozen_string_literal: true

require_relative "../test_helper"

class SealedDrawTest < TestCase
  def setup
    @sealed = SealedDraw.new(names: %w[Ann Bo Cy], prizes: %w[cake tea])
  end

  def test_words_that_look_the_same_give_the_same_draw
    draw = @sealed.reveal(words: %w[がっこう café 12 straße])
    assert_equal %w[12 café strasse がっこう], draw.words
    [["１２", "cafe\u0301 ", "か\u3099っこう", "STRASSE"], ["Café, 12、がっこう　STRAẞE,12"],
     ["12\u200B", "ca\u00ADfé\u2800がっこう\uFE0F", "\u2068straße\u2069\n", "\u3164", ""]].each do |words|
      assert_equal draw, @sealed.reveal(words:)
    end
    [%w[がっこう café 12], %w[がっこう café 1 2 straße], %w[がっこう cafe 12 straße], []].each do |words|
      refute_equal draw.seed, @sealed.reveal(words:).seed
    end
  end

  def test_a_word_of_version_one_counts_just_as_it_was_given
    sealed = SealedDraw.parse(File.binread(fixture("released/sealed-1.json")))
    assert_equal sealed.reveal(words: %w[café 12]), sealed.reveal(words: ["１２", "cafe\u0301 "])
    draws = [%w[a b], ["a, b"], %W[a b\u200B], %w[a B], %w[a b b], ['"a', 'b"']].map { sealed.reveal(words: _1) }
    assert_equal draws.size, draws.uniq.size
    assert_equal ["a, b", '"a, b"', 'a, "b\u{200b}"', "B, a", "a, b, b", '"\"a", "b\""'],
                 draws.map { _1.shown_words.join(", ") }
    assert_refused(DrawError, /words\[1\] is empty/) { sealed.reveal(words: ["a", " "]) }
    assert_equal JSON.parse(File.binread(fixture("released/sealed-1.json"))), sealed.as_json
  end

  def test_each_seal_has_a_new_secret
    refute_equal @sealed.fingerprint, SealedDraw.new(names: %w[Ann Bo Cy], prizes: %w[cake tea]).fingerprint
  end

  def test_any_change_changes_the_fingerprint
    changes = [{}, { names: %w[Bo Ann Cy] }, { names: %w[Ann Bo Cy cake], prizes: %w[tea] }, { prizes: %w[cake] },
               { prizes: nil }, { prizes: nil, teams: 2 }, { prizes: nil, teams: 3 }, { prizes: nil, exchange: true },
               { blank: "none" }, { title: "none" }, { reserves: 1 }, { avoid: [%w[Ann cake]] },
               { prizes: nil, teams: %w[a b] }, { prizes: nil, teams: 2, apart: [%w[Ann Bo]] },
               { prizes: nil, teams: 2, balance: %w[a a b] }, { prizes: nil, exchange: true, circle: true },
               { secret: "0" * 64 }]
    assert_equal changes.size, changes.map { |change| changed(**change).fingerprint }.uniq.size
  end

  def test_white_space_and_line_ends_do_not_count
    resaved = "\uFEFF#{JSON.pretty_generate(JSON.parse(@sealed.to_json).sort.to_h).gsub("\n", "\r\n")}"
    assert_equal @sealed, SealedDraw.parse(resaved)
    assert_equal @sealed, SealedDraw.parse("```json\n#{@sealed.to_json}\n```")
  end

  def test_files_that_are_refused
    assert_refused(ParseError, /has version 4, .* it is newer/) { changed(version: 4, extra: true) }
    assert_refused(ParseError, /the key "extra" is unknown/) { changed(extra: true) }
    assert_refused(ParseError, /names is nil/) { changed(names: nil) }
    assert_refused(ParseError, "is not a sealed draw") { SealedDraw.parse(first_board.to_json) }
    assert_refused(ParseError, /is not valid JSON/) { SealedDraw.parse(@sealed.to_json.chop) }
    assert_refused(ParseError, /it is empty/) { SealedDraw.parse("\n") }
  end

  def test_lists_are_checked_when_they_are_sealed
    assert_refused(DrawError, /an exchange needs at least 2/) { SealedDraw.new(names: ["Ann"], exchange: true) }
    assert_refused(DrawError, /words\[1\] .* U\+0378 has no settled meaning/) { @sealed.reveal(words: ["a", "\u0378"]) }
    assert_refused(DrawError, /control character/) { @sealed.reveal(words: ["\e[2J"]) }
  end

  # 20 couples in two teams succeed once in 131,000 tries, of the 781,250 that a draw has.
  def test_rules_that_might_fail_once_the_words_are_in_are_sealed_with_the_search
    spec = { names: people(40), teams: 2, apart: people(40).each_slice(2).to_a }
    assert_equal 40, Amidakuji.draw(**spec, seed: 1).results.size
    assert_refused(DrawError, /too tight/) { SealedDraw.new(**spec, sampling: :exact) }
    sealed = SealedDraw.new(**spec)
    assert_equal [3, :search], [sealed.version, sealed.reveal(words: %w[a]).sampling]
  end

  private

  def changed(**change) = SealedDraw.parse(JSON.parse(@sealed.to_json, symbolize_names: true).merge(change).to_json)
end
