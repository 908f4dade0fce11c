# frozen_string_literal: true

require_relative "../test_helper"
require_relative "app"

# Nothing that matters lives only in the browser's storage.
class AppBackupsTest < TestCase
  include App

  def setup = reduce_motion

  def test_a_fingerprint_waits_for_a_backup_which_cannot_be_revealed_twice
    open_app
    browser.execute_script("navigator.storage.persist = async () => { window.asked = true }")
    seal
    assert_equal [[], true], [shown("#fingerprint"), browser.execute_script("return window.asked")]
    backup = back_up("sealed.json")
    assert_eventually([SealedDraw.parse(backup).fingerprint]) { shown("#fingerprint") }
    paste("#words", "apple").then { tap_on("#reveal") }
    first = saved_draw
    open_app("saved")
    upload("#import", write("sealed.json", backup))
    assert_equal first, saved_draw
    open_app("saved")
    assert_equal 1, shown(".items a").size
  end

  def test_inside_a_chat_app_a_backup_is_shown_to_copy_and_can_be_pasted_back
    open_app_as("Mozilla/5.0 (Linux; Android 13; wv) Line/14.1")
    hold(people(5), :exchange)
    tap_on("#save-backup")
    backup = value_of("#to-keep textarea")
    refute_includes backup, "results"
    choose("#to-keep", "Close")
    assert_empty shown(".slips li")
    tap_on("#save-backup")
    choose("#to-keep", "Copy")
    assert_eventually(5) { shown(".slips li").size }
    as :next_week
    open_app("saved")
    unfold("pasted")
    paste("#backup-text", backup).then { tap_on("#import-text") }
    assert_eventually(5) { shown(".slips li").size }
  end

  def test_a_phone_shares_a_picture_and_a_chat_app_that_cannot_shows_it
    open_app_as("Mozilla/5.0 KAKAOTALK 10")
    hold(people(5), :order)
    tap_on("#save-png")
    assert_match(%r{\Adata:image/png}, wait_for("#to-keep img").dom_attribute("src"))
    choose("#to-keep", "Close")
    browser.execute_script("navigator.canShare = () => true; navigator.share = async (it) => { window.shared = it }")
    tap_on("#save-png")
    assert_eventually("amidakuji.png") { browser.execute_script("return window.shared?.files[0].name") }
  end

  def test_an_older_export_changes_nothing_and_a_newer_one_updates
    open_app
    hold(people(5), :order)
    wait_for("#next-round")
    older = export("older.json")
    tap_on(".items a")
    unfold("changes")
    choose(".leavers", "Person 1")
    assert_eventually(4) { shown(".start").size }
    newer = export("newer.json")
    assert_imports(older, 0, "People: 4")
    as :other
    [[older, 1, "People: 5"], [newer, 1, "People: 4"], [older, 0, "People: 4"]].each { assert_imports(*_1) }
  end

  def test_a_copy_that_was_only_looked_at_or_ticked_gives_way_to_the_one_that_went_on
    open_app
    hold(people(5), :order)
    wait_for("#next-round")
    first = export("first.json")
    changed, undone = [[".leavers", "Person 1"], ["#changed", "Undo"]].map.with_index do |(within, button), step|
      tap_on(".items a")
      unfold("changes")
      choose(within, button)
      assert_eventually(4 + step) { shown(".start").size }
      export("#{step}.json")
    end
    twice = [2, 3].map do |leaver|
      tap_on(".items a")
      unfold("changes")
      choose(".leavers", "Person #{leaver}")
      assert_eventually(6 - leaver) { shown(".start").size }
      export("leaver-#{leaver}.json")
    end
    as :other
    [[changed, 1, 4], [first, 0, 4], [undone, 1, 5], [changed, 0, 5], [twice[0], 1, 4], [twice[1], 1, 3]]
      .each { |file, count, left| assert_imports(file, count, "People: #{left}") }
  end

  def test_a_revealed_draw_takes_the_place_of_its_sealed_copy
    sealed = SealedDraw.new(names: people(35))
    [sealed, sealed.reveal(words: %w[apple]), sealed].each do |file|
      open_app("saved")
      upload("#import", write("#{Amidakuji.new_seed}.json", file.to_json))
      wait_for("#reveal, #next-round")
    end
    assert_equal %w[draw], browser.execute_script(<<~JS)
      return Object.values(localStorage).filter((text) => text.startsWith("{")).map((text) => JSON.parse(text).kind);
    JS
  end

  def test_a_cut_file_and_a_saved_page_are_called_so
    draw = Amidakuji.draw(names: people(5))
    { draw.to_json[0, 150] => /cut short or damaged/, draw.render(format: :html) => /saved page/ }.each do |text, cause|
      open_app("saved")
      upload("#import", write("file", text))
      assert_match cause, alert
    end
  end

  private

  def open_app_as(user_agent)
    devtools("Emulation.setUserAgentOverride", userAgent: user_agent)
    open_app
  end

  def seal
    paste("#names", people(35).join("\n"))
    unfold("proof")
    tap_on("#seal")
    wait_for("#save-backup")
  end

  def export(name) = open_app("saved").then { write(name, download("#export", "amidakuji-export.json")) }

  def assert_imports(file, count, facts)
    open_app("saved")
    upload("#import", file)
    assert_eventually(["New items: #{count}"]) { shown("#news") }
    assert_equal [facts], shown(".items small").map { _1[/People: \d+/] }
  end
end
