# frozen_string_literal: true

require_relative "../test_helper"
require_relative "browser"

# The HTML page, as people use it.
class PageTest < TestCase
  include Browser

  def setup
    @draw = Amidakuji.draw(names: %w[Ann Bo 佐藤 Di], prizes: %w[cake tea 当たり], seed: 1)
    @expected = @draw.results.map { _1.join(" → ") }
  end

  def test_a_click_runs_the_path_and_then_uncovers_its_prize
    open_page(@draw)
    assert_equal [[], [], []], [prizes, results, shown(".path")]
    # Clicking and looking in one script leaves the animation no time to end.
    assert_equal [1, 0], browser.execute_script(<<~JS)
      document.querySelectorAll(".start")[2].dispatchEvent(new MouseEvent("click"));
      return [document.getAnimations().length, document.querySelectorAll("#results li").length];
    JS
    assert_eventually([@expected[2]]) { results }
    assert_equal [[@draw.results[2].last], 1], [prizes, shown(".path").size]
  end

  def test_the_keyboard
    open_page(@draw)
    browser.action.send_keys(:tab, :tab, :enter).perform
    assert_eventually([@expected[1]]) { results }
    assert_equal %w[button Bo], browser.switch_to.active_element.then { [_1.aria_role, _1.accessible_name] }
    assert_equal "polite", find("#results").attribute("aria-live")
  end

  def test_reveal_all_lists_everyone_once_and_lifts_the_cover
    open_page(@draw, hide: true)
    assert_equal 1, shown(".cover").size
    [".start", ".start", "#reveal-all"].each { find(_1).click }
    assert_eventually(@expected.sort) { results.sort }
    assert_equal [@draw.board.bottom_labels, []], [prizes, shown(".cover")]
  end

  def test_reduced_motion
    emulate(features: [{ name: "prefers-reduced-motion", value: "reduce" }])
    open_page(@draw)
    browser.execute_script("Element.prototype.animate = () => { throw new Error('it moved') }")
    find(".start").click
    assert_eventually([@expected[0]]) { results }
  end

  def test_on_paper_it_is_a_worksheet
    open_page(@draw, start: 1)
    assert_eventually([@expected[0]]) { results }
    emulate(media: "print")
    assert_equal [@draw.board.bottom_labels, []], [prizes, shown(".path, .lid, button, #results li")]
  end

  def test_saving_a_png
    open_page(@draw)
    browser.execute_cdp("Browser.setDownloadBehavior", behavior: "allow", downloadPath: folder)
    blank = save_png
    size = %w[width height].map { find("svg").dom_attribute(_1).to_i * 2 }
    assert_equal ["\x89PNG".b, *size], blank.unpack("a4x12N2")
    find("#reveal-all").click
    assert_eventually(4) { results.size }
    assert_operator save_png.bytesize, :>, blank.bytesize
  end

  def test_labels_stay_text
    draw = Amidakuji.draw(names: MARKUP, prizes: MARKUP)
    open_page(draw)
    find("#reveal-all").click
    assert_eventually(draw.results.map { _1.join(" → ") }.sort) { results.sort }
    assert_equal [0, 1], %w[img script].map { browser.find_elements(css: _1).size }
  end

  def test_a_phone_shows_eight_people_whole_and_scrolls_only_the_board_of_thirty
    phone = { width: 390, height: 800, deviceScaleFactor: 1, mobile: true }
    browser.execute_cdp("Emulation.setDeviceMetricsOverride", **phone)
    { 8 => false, 30 => true }.each do |count, scrolls|
      open_page(Amidakuji.draw(names: ["山田"] * count, prizes: ["当たり"]))
      assert_equal [390, scrolls], browser.execute_script(<<~JS)
        const board = document.getElementById("board");
        return [document.documentElement.scrollWidth, board.scrollWidth > board.clientWidth];
      JS
    end
  end

  private

  def open_page(draw, **style) = visit(write("page.html", draw.render(format: :html, **style)))
  def prizes = shown(".prize text")
  def results = shown("#results li")

  def save_png
    find("#save-png").click
    path = File.join(folder, "amidakuji.png")
    assert_eventually(true) { File.exist?(path) && File.binread(path).include?("IEND") }
    File.binread(path).tap { File.delete(path) }
  end
end
