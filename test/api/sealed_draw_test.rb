# frozen_string_literal: true

require_relative "../test_helper"

class SealedDrawTest < TestCase
  def setup
    @sealed = SealedDraw.new(names: %w[Ann Bo Cy], prizes: %w[cake tea])
  end

  def test_words_count_in_any_order_and_any_unicode_form
    draw = @sealed.reveal(words: %w[がっこう café 12])
    assert_equal draw, @sealed.reveal(words: ["１２", "cafe\u0301 ", "か\u3099っこう"])
    others = [%w[がっこう café], %w[がっこう café 1 2], %w[がっこう café 12 12], []]
    others.each { |words| refute_equal draw.seed, @sealed.reveal(words:).seed }
  end

  def test_each_seal_has_a_new_secret
    refute_equal @sealed.fingerprint, SealedDraw.new(names: %w[Ann Bo Cy], prizes: %w[cake tea]).fingerprint
  end

  def test_any_change_changes_the_fingerprint
    changes = [{}, { names: %w[Bo Ann Cy] }, { names: %w[Ann Bo Cy cake], prizes: %w[tea] }, { prizes: %w[cake] },
               { prizes: nil }, { prizes: nil, teams: 2 }, { prizes: nil, teams: 3 }, { prizes: nil, exchange: true },
               { blank: "none" }, { secret: "0" * 64 }]
    assert_equal changes.size, changes.map { |change| changed(**change).fingerprint }.uniq.size
  end

  def test_white_space_and_line_ends_do_not_count
    resaved = "\uFEFF#{JSON.pretty_generate(JSON.parse(@sealed.to_json).sort.to_h).gsub("\n", "\r\n")}"
    assert_equal @sealed, SealedDraw.parse(resaved)
    assert_equal @sealed, SealedDraw.parse("```json\n#{@sealed.to_json}\n```")
  end

  def test_files_that_are_refused
    assert_refused(ParseError, /has version 2, .* it is newer/) { changed(version: 2, extra: true) }
    assert_refused(ParseError, /the key "extra" is unknown/) { changed(extra: true) }
    assert_refused(ParseError, /names is nil/) { changed(names: nil) }
    assert_refused(ParseError, "is not a sealed draw") { SealedDraw.parse(first_board.to_json) }
    assert_refused(ParseError, /is not valid JSON/) { SealedDraw.parse(@sealed.to_json.chop) }
    assert_refused(ParseError, /it is empty/) { SealedDraw.parse("\n") }
  end

  def test_lists_are_checked_when_they_are_sealed
    assert_refused(DrawError, /an exchange needs at least 2/) { SealedDraw.new(names: ["Ann"], exchange: true) }
    assert_refused(DrawError, /words\[1\] is empty/) { @sealed.reveal(words: ["a", " "]) }
  end

  private

  def changed(**change) = SealedDraw.parse(JSON.parse(@sealed.to_json, symbolize_names: true).merge(change).to_json)
end
