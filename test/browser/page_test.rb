# frozen_string_literal: true

require_relative "../test_helper"
require_relative "page"

# The HTML page of a few people, as they use it.
class PageTest < TestCase
  include Page

  def setup
    @draw = Amidakuji.draw(names: %w[Ann Bo 佐藤 Di], prizes: %w[cake tea 当たり], seed: 1)
    @expected = @draw.results.map { sentence(_1) }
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
    assert_equal [[@draw.results[2].last], 1, @expected[2]], [prizes, shown(".path").size, announcement]
  end

  def test_an_unplayed_page_looks_the_same_whoever_won
    draws = (1..20).map { Amidakuji.draw(**@draw.spec, seed: _1) }.uniq(&:results).first(3)
    looks = draws.map do |draw|
      open_page(draw)
      find("#board").screenshot_as(:png)
    end
    assert_equal [3, 1], [draws.size, looks.uniq.size]
  end

  def test_the_keyboard
    open_page(@draw)
    browser.action.send_keys(*[:tab] * 4, :enter).perform
    assert_eventually([@expected[1]]) { results }
    assert_equal %w[button Bo], browser.switch_to.active_element.then { [_1.aria_role, _1.accessible_name] }
    assert_equal "status", find("#announcement").aria_role
  end

  def test_reveal_all_lists_everyone_once_and_lifts_the_cover
    open_page(@draw)
    assert_equal 1, shown(".cover").size
    [".start", ".start", "#reveal-all"].each { find(_1).click }
    assert_eventually(@expected.sort) { results.sort }
    assert_equal [@draw.board.bottom_labels, []], [prizes, shown(".cover")]
  end

  def test_the_cover_lifts_without_the_spare_lines_and_a_name_plays_again_alone
    reduce_motion
    open_page(Amidakuji.draw(names: %w[Ann Bo], prizes: %w[a b c], seed: 1), hide: true)
    browser.execute_script("Element.prototype.animate = () => { throw new Error('it moved') }")
    [0, 1].each { tap_name(_1) }
    assert_equal [[], %w[a b c], 2], [shown(".cover"), prizes, shown(".path").size]
    tap_name(0)
    assert_equal [1, 2], [shown(".path").size, results.size]
  end

  def test_on_paper_it_is_a_worksheet_which_keeps_a_hidden_boards_cover
    emulate(media: "print")
    open_page(@draw, start: 1)
    assert_equal [@draw.board.bottom_labels, []], [shown(".prize"), shown(".path, .lid, .cover, button, #results li")]
    open_page(@draw, hide: true)
    assert_equal [1, []], [shown(".cover").size, browser.find_elements(css: "#worksheet .rung")]
  end

  def test_a_png_that_is_saved_during_an_animation_is_the_finished_one
    open_page(@draw)
    blank = download("#save-png", "amidakuji.png")
    find("#reveal-all").click
    early = download("#save-png", "amidakuji.png")
    assert_eventually(4) { results.size }
    assert_equal ["\x89PNG".b, download("#save-png", "amidakuji.png")], [early[0, 4], early]
    refute_equal blank, early
  end

  def test_after_reveal_all_the_results_have_the_focus_and_are_printed
    open_page(@draw)
    find("#reveal-all").click
    assert_eventually("All results are shown.") { announcement }
    assert_equal "Results", browser.switch_to.active_element.text
    emulate(media: "print")
    assert_equal @expected.sort, results.sort
  end

  def test_numbered_teams_are_translated_where_they_are_shown_and_not_in_the_record
    browser.execute_cdp("Emulation.setUserAgentOverride", userAgent: "test", acceptLanguage: "ko")
    { nil => %w[1팀 2팀], ja: %w[チーム1 チーム2] }.each do |lang, teams|
      open_page(Amidakuji.draw(names: %w[a b], teams: 2, seed: 1), lang:)
      find("#reveal-all").click
      assert_eventually([teams, teams]) { [prizes, shown("#results h3")] }
      assert_includes download("#save-record", "record.json"), "Team 1"
    end
  end

  def test_all_text_has_enough_contrast
    %w[light dark].each do |value|
      emulate(features: [{ name: "prefers-color-scheme", value: }])
      open_page(Amidakuji.draw(names: people(35), teams: 3, seed: 1))
      find("#reveal-all").click
      assert_empty faint_texts
    end
  end

  def test_it_saves_its_record_unless_it_is_hidden
    open_page(@draw)
    assert_equal @draw, Draw.parse(download("#save-record", "record.json"))
    open_page(@draw, hide: true)
    assert_empty shown("#save-record")
  end

  def test_labels_stay_text
    draw = Amidakuji.draw(names: MARKUP, prizes: MARKUP, title: MARKUP[0], seed: MARKUP[0])
    open_page(draw)
    find("#reveal-all").click
    assert_eventually(draw.results.map { sentence(_1) }.sort) { results.sort }
    assert_equal [0, 3], %w[img script].map { browser.find_elements(css: _1).size }
  end

  def test_it_follows_the_browsers_language_unless_it_has_its_own
    browser.execute_cdp("Emulation.setUserAgentOverride", userAgent: "test", acceptLanguage: "fr,ko-KR")
    { nil => ["ko", "전체 결과 보기"], ja: %w[ja すべて表示] }.each do |lang, expected|
      open_page(@draw, lang:)
      assert_equal expected, [find("html").attribute("lang"), *shown("#reveal-all")]
    end
  end

  def test_forced_colours_and_no_scripts
    emulate(features: [{ name: "forced-colors", value: "active" }])
    open_page(@draw)
    button = find("#reveal-all")
    assert_equal "2px", button.style("border-top-width")
    refute_equal button.style("background-color"), button.style("border-top-color")
    browser.execute_cdp("Emulation.setScriptExecutionDisabled", value: true)
    open_page(@draw, lang: :en)
    assert_equal ["This page needs JavaScript. Open it in a browser."], shown("noscript p, button")
  end

  def test_a_slip_opens_with_no_script
    browser.execute_cdp("Emulation.setScriptExecutionDisabled", value: true)
    visit(write("slip.html", @draw.slips.to_a[2].last))
    refute_predicate find("#result"), :displayed?
    find("summary").click
    assert_equal [[@draw.results[2].last], 1], [shown("#result"), shown(".path").size]
  end
end
