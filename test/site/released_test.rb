# frozen_string_literal: true

require_relative "../test_helper"
require_relative "app"

# Links that people have sent, and what their browsers keep: never edit an expectation here.
# The results are those of test/compatibility/released_test.rb, for the same seeds and files.
class AppReleasedTest < TestCase
  include App

  FRIDAY = [2, 7, 6, 4, 1, 3, 5, 8].freeze

  # For each series that ee57d42 kept: its latest round, and whom and what its own next round gave with the seed `next`.
  SERIES = {
    "d90f89cb2b2a41d3" => ["4 6 3 1 2 5", "1 2 3 4 5 6", "5 3 1 6 4 2"],
    "5967357e77069a2d" => ["- - Mug - Mug - - - -", "1 2 3 4 5 6 7 8 9", "- - - - - Mug - Mug -"],
    "e834e7f6b9dbf8ef" => ["Off Off Cook Off Wash", "1 2 3 4 5", "Off Off Wash Cook Off"],
    "b8598d3d9b1b540e" => ["B1 A1 C1 D1 A2 B2 C2 E1 F1", "1 2 3 4 5 6 7 8 9 10", "C2 D2 D1 A2 C1 F1 B1 B2 E1 A1"],
    "e11f7a7ca54e80fb" => ["7 6 2 8 Kim 1 5 4", "1 2 4 5 6 7 8 Kim", "6 5 Kim 4 7 8 2 1"],
    "f3ae4156896de2dc" => ["1 1 2 1 2 1 2 1 2 2 2", "1 3 4 5 6 7 8 9 10 11 Kim", "1 1 2 2 1 2 1 1 2 2 1"]
  }.freeze

  def setup = reduce_motion

  def test_links_of_version_one
    links = JSON.parse(File.binread(fixture("released/app-links-1.json")))
    %w[draw results].each do |kind|
      open_app(links.fetch(kind))
      tap_on("#reveal-all")
      assert_eventually(people(8).zip(FRIDAY).map { sentence(_1) }.sort) { results.sort }
    end
    { "slip" => [".slip summary", "#result", %w[e]], "cards" => ["#hint", ".faceUp", %w[2 5 6]],
      "board" => [".start", "#step", ["Line 1 leads to line 4."]] }.each do |kind, (button, part, texts)|
      open_app(links.fetch(kind))
      tap_on(button)
      assert_eventually(texts) { shown(part) }
    end
  end

  def test_storage_of_version_one
    store("released/app-export-1.json")
    assert_all_open
  end

  def test_a_stored_series_of_each_kind_goes_on
    store("released/app-export-series-1.json")
    SERIES.each do |id, expected|
      open_app("kept/#{id}")
      latest = in_short(saved_draw).last
      tap_on("#next-round")
      unfold("proof") if wait_for("#after") && shown("#seed").empty?
      paste("#seed", "next")
      tap_on("#draw")
      assert_equal expected, [latest, *in_short(saved_draw)]
    end
  end

  def test_an_export_of_those_series
    open_app("saved")
    upload("#import", fixture("released/app-export-series-1.json"))
    assert_eventually(["New items: 13"]) { shown("#news") }
    assert_equal %w[Order Raffle Chores Seats Gifts Teams], shown(".items > li > a bdi")
  end

  def test_an_export_of_version_one
    open_app("saved")
    upload("#import", fixture("released/app-export-1.json"))
    assert_eventually(["New items: 5"]) { shown("#news") }
    assert_all_open
  end

  private

  def store(export)
    open_app
    browser.execute_script(<<~JS, JSON.parse(File.binread(fixture(export))).fetch("items"))
      for (const item of arguments[0]) localStorage.setItem(`amidakuji-app/1/${item.id}`, JSON.stringify(item));
    JS
  end

  def in_short(draw) = draw.results.transpose.map { _1.join(" ").gsub(/Person |Team /, "") }

  # The group comes first, and then the draws from the newest.
  def open_item(position)
    open_app("saved")
    browser.find_elements(css: ".items a").fetch(position).click
  end

  def assert_all_open
    open_item(4)
    assert_equal FRIDAY.map(&:to_s), saved_draw.results.map(&:last)
    open_item(3)
    assert_eventually(["Given out: 1 of 5"]) { shown("#sent") }
    open_item(1)
    assert_eventually(true) { shown("#step").join.start_with?("Ann: tap") }
    open_item(0)
    assert_equal people(8).join("\n"), value_of("#names")
    open_item(2)
    tap_on("#reveal")
    assert_equal %w[Flo 佐藤 Eve Bo Ann Di], saved_draw.results.map(&:last)
  end
end
