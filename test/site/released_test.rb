# frozen_string_literal: true

require_relative "../test_helper"
require_relative "app"

# Links that people have sent, and what their browsers keep: never edit an expectation here.
# The results are those of test/compatibility/released_test.rb, for the same seeds and files.
class AppReleasedTest < TestCase
  include App

  FRIDAY = [2, 7, 6, 4, 1, 3, 5, 8].freeze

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
    open_app
    items = JSON.parse(File.binread(fixture("released/app-export-1.json"))).fetch("items")
    browser.execute_script(<<~JS, items)
      for (const item of arguments[0]) localStorage.setItem(`amidakuji-app/1/${item.id}`, JSON.stringify(item));
    JS
    assert_all_open
  end

  def test_an_export_of_version_one
    open_app("saved")
    upload("#import", fixture("released/app-export-1.json"))
    assert_eventually(["New items: 5"]) { shown("#news") }
    assert_all_open
  end

  private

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
