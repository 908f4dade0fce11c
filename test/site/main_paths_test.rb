# frozen_string_literal: true

require_relative "../test_helper"
require_relative "app"

# What must work in every engine, from a host and from a disk. It needs no emulation and no download,
# which only Chromium has here.
class MainPathsTest < TestCase
  include App

  %i[a_draw_a_seating_and_the_games an_exchange_passed_round the_verifier].product(%i[host disk]) do |path, place|
    define_method(:"test_#{path}_from_a_#{place}") { send(path, place) }
  end

  def test_the_page_from_a_disk_and_a_host
    draw = Amidakuji.draw(names: people(35), prizes: %w[bike], seed: 1)
    path = write("draw.html", draw.render(format: :html))
    ["file://#{path}", "#{address}draw.html"].each do |page|
      browser.get(page)
      tap_on("#next-prize")
      assert_eventually(sentence(draw.results.rassoc("bike"))) { announcement }
    end
  end

  private

  def a_draw_a_seating_and_the_games(place)
    open_from(place)
    hold(people(35), :teams, teams: "0")
    assert_match(/cannot be 0 teams/, alert)
    hold(people(35), :seats)
    tap_on("#reveal-all", "#next-round", "#draw", "#reveal-all")
    draw = Draw.parse(record)
    assert_equal [draw.by_prize.values.flatten, 0], [shown("#chart .sitter").reject(&:empty?), draw.repeats]
    browser.execute_script("location.hash = 'cards'")
    wait_for(".cards")
    wait_for("#row").send_keys("110", :enter)
    assert_eventually(%w[1 2]) { shown(".faceUp") }
  end

  def an_exchange_passed_round(place)
    open_from(place)
    hold(%w[Ann 佐藤], :exchange)
    tap_on("#pass", ".slips li button", ".slip summary")
    assert_equal %w[佐藤], shown("#result")
  end

  def the_verifier(place)
    draw = SealedDraw.new(names: people(12), seats: "4x3", apart: [people(2)]).reveal(words: %w[apple])
    browser.get(base_of(place).sub(/(index\.html)?\z/, "verify.html"))
    { "#json" => draw.to_json, "#fingerprint" => draw.fingerprint, "#words" => "Apple" }.each { paste(*_1) }
    tap_on("#form > button")
    assert_eventually(true) { shown("#answer").join.start_with?("Yes") }
  end

  def base_of(place) = place == :disk ? "file://#{FILE}" : address
  def open_from(place) = open_app(at: base_of(place))

  def record
    browser.execute_script("window.saveFile = async (content) => { window.saved = await content.text() }")
    unfold("files")
    tap_on("#record")
    assert_eventually(true) { browser.execute_script("return !!window.saved") }
    browser.execute_script("return window.saved")
  end
end
