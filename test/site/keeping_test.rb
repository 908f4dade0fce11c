# frozen_string_literal: true

require_relative "../test_helper"
require_relative "app"

# What the app keeps in the browser.
class AppKeepingTest < TestCase
  include App

  def test_two_tabs_keep_both_their_draws_which_move_to_another_browser
    open_app
    first = browser.window_handle
    browser.switch_to.new_window(:tab)
    open_app
    hold(%w[a b], :order, title: "Second") { tap_on("#save-group") && browser.switch_to.alert.accept }
    wait_for("#next-round")
    browser.switch_to.window(first)
    hold(%w[c d], :order, title: "First")
    wait_for("#next-round")
    open_app("saved")
    export = write("export.json", download("#export", "amidakuji-export.json"))
    as :other
    open_app("saved")
    [3, 0].each do |count|
      upload("#import", export)
      assert_eventually(["New items: #{count}"]) { shown("#news") }
    end
    tap_on("section:last-of-type .items button") && browser.switch_to.alert.accept
    assert_eventually(%w[Second Second]) { shown(".items bdi") }
    tap_on(".items a")
    assert_equal "a\nb", value_of("#names")
  end

  def test_where_storage_is_blocked_or_full_it_works_and_says_so
    ['for (const s of ["localStorage", "sessionStorage"]) Object.defineProperty(window, s, { get() { throw 1 } })',
     "Storage.prototype.setItem = () => { throw new Error('full') }"].each do |source|
      as source
      browser.execute_cdp("Page.addScriptToEvaluateOnNewDocument", source:)
      open_app
      hold(%w[Ann Bo], :winner) { browser.navigate.refresh }
      before = saved_draw
      browser.navigate.refresh
      assert_equal [before, true], [saved_draw, alert.include?("blocked or full")]
      tap_on("#next-round")
      wait_for("#draw")
      browser.navigate.refresh
      tap_on("#draw")
      wait_for("#round")
      tap_on("nav a[href='#saved']")
      browser.navigate.refresh
      tap_on(".items .fold > summary")
      assert_eventually(["Round 1", "Round 2"]) { shown(".rounds a") }
    end
  end

  def test_a_private_draw_stays_so_through_a_backup_and_an_import
    open_app
    paste("#names", people(35).join("\n"))
    unfold("proof")
    tap_on("#secret", "#seal")
    record = Amidakuji.draw(names: people(35), prizes: %w[cake])
    { "backup.json" => back_up("sealed.json"), "marked.json" => record.as_private.to_json,
      "old.record.json" => record.to_json }.each do |name, text|
      open_app("saved")
      upload("#import", write(name, text))
      paste("#words", "apple").then { tap_on("#reveal") } if name == "backup.json"
      assert_eventually(["Given out: 0 of 35"]) { shown("#sent, #board") }
      assert_predicate saved_draw, :private?
    end
  end

  def test_a_record_from_the_gem_opens_and_has_a_next_round_unless_it_was_changed_by_hand
    draw = Amidakuji.draw(names: people(12), teams: %w[Red Blue Green], apart: [people(2)], title: "Gem", seed: 1)
    open_app("saved")
    upload("#import", write("forged.json", draw.to_json.sub('"seed":"1"', '"seed":"2"')))
    assert_match(/follow/, alert)
    upload("#import", write("record.json", "\uFEFF#{draw.to_json}".encode("UTF-16LE")))
    assert_equal draw, saved_draw
    tap_on("#next-round", "#draw")
    assert_equal draw.spec, saved_draw.spec.except(:after, :sampling)
  end
end
