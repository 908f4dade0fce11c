# frozen_string_literal: true

require_relative "../test_helper"
require_relative "app"

# Holding a draw in the app.
class AppDrawsTest < TestCase
  include App

  def setup
    phone
    reduce_motion
    open_app
  end

  def test_a_first_draw_from_the_example_asks_only_for_its_own_files
    tap_on("#example", "#draw", "#next-prize")
    assert_eventually(true) { announcement.match?(/\A(Ann|Bo|Cy|Di|Eve|Flo) → Winner\z/) }
    assert_equal "TypeError", browser.execute_async_script("fetch('/x').catch((e) => arguments[0](e.name))")
    Engines.console_of(browser) # The refusal is there.
    assert_empty requests - ["", *Dir.children(File.dirname(FILE))].map { "GET /#{_1}" }
  end

  def test_a_class_from_a_table_with_an_absence_and_rules_and_then_its_next_round
    upload("#names-file", fixture("tables/class.csv"))
    choose(".attendance", "青木　蓮")
    assert_eventually(["People: 34 · Absent: 1"]) { shown("#count") }
    tap_on("#for-teams input")
    paste("#teams", "7")
    unfold("rules")
    add_rule("apart", "阿部　陽葵", "池田　湊")
    wait_for("#balance-column option[value='性別']").click
    tap_on("#draw")
    first = saved_draw
    assert_equal [34, [%w[阿部　陽葵 池田　湊]], 2], [first.names.size, first.spec[:apart], first.spec[:balance].uniq.size]
    tap_on("#next-round")
    assert_eventually(["People: 35"]) { shown("#count") }
    tap_on("#draw")
    assert_equal [35, 0, 1], saved_draw.then { [_1.names.size, _1.repeats, _1.spec[:after].size] }
  end

  def test_a_workbooks_sheets_and_a_legacy_encoding_are_chosen_by_tapping
    upload("#names-file", fixture("workbooks/office.xls"))
    assert_eventually(["Ann", "Bo", "Cy", "山田　花", "Eve"]) { shown(".attendance button") }
    assert_match(/row 9 is hidden/, shown(".warning").join)
    choose(".sheets", "Last year (hidden)")
    assert_eventually(%w[Zed Yves]) { shown(".attendance button") }
    upload("#names-file", write("old.csv", "赤,白\r佐藤,花\r鈴木,蓮\r".encode("cp932")))
    choose(".encodings", "日本語赤,白\n佐藤,花\n鈴木,蓮")
    assert_equal "The table has several columns. Choose the one with the names.", alert.delete_prefix("old.csv: ")
    choose(".columns", "1: 赤…", "2: 白…")
    choose("#names-question", "As typed")
    assert_eventually(["赤 白", "佐藤 花", "鈴木 蓮"]) { shown(".attendance button") }
  end

  def test_warnings_mark_their_rows_and_a_refusal_names_the_people_and_keeps_the_form
    hold(%w[Ann Bo Ann], :exchange) do
      assert_eventually(["Ann #1", "Ann #2"]) { shown(".flagged") }
      unfold("rules")
      add_rule("apart", "Ann #2", "Bo")
    end
    assert_match(/cannot be met: "Bo" and "Ann"/, alert)
    browser.navigate.refresh
    assert_equal %W[Ann\nBo\nAnn 1], [value_of("#names"), wait_for("#rules .badge").text]
  end

  def test_an_absent_winner_is_one_tap_and_can_be_undone
    hold(people(35), :prizes, prizes: "bike\nmug")
    tap_on("#next-prize")
    absent = wait_for("#not-here").text.delete_suffix(" is not here")
    tap_on("#not-here")
    assert_eventually(["Draw: bike"]) { shown("#next-prize") }
    assert_equal [{ without: absent }], saved_draw.changes
    tap_on("#undo")
    assert_eventually(35) { shown(".start").size }
  end

  def test_a_sealed_draw_waits_for_its_words_and_the_gem_verifies_it
    paste("#names", people(35).join("\n"))
    unfold("proof")
    tap_on("#seal")
    back_up("sealed.json")
    fingerprint = wait_for("#fingerprint").text
    open_app("saved")
    tap_on(".items a")
    paste("#words", "river, Apple")
    tap_on("#reveal")
    assert_predicate Amidakuji.verify(saved_record, fingerprint:, words: "apple river"), :valid?
  end

  def test_long_work_can_be_cancelled_and_a_trap_loses_nothing
    tap_on("#numbers")
    paste("#names", "1-1000000")
    wait_for("#busy button", "Cancel").click
    assert_match(/\ACancelled/, alert)
    paste("#names", "1-35")
    wait_for("#count")
    # A worker that has trapped answers so, in its turn. A question about a card keeps the draw's place.
    browser.execute_script(<<~JS)
      const post = Worker.prototype.postMessage;
      Worker.prototype.postMessage = function (message) {
        if (message.name !== "draw") return post.call(this, message);
        Worker.prototype.postMessage = post;
        const answer = this.onmessage;
        this.onmessage = ({ data }) => answer({ data: data.result?.row === "." ? { isTrap: true } : data });
        post.call(this, { ...message, name: "playCards", given: ["1", 0] });
      };
    JS
    tap_on("#draw")
    assert_eventually(true) { shown(".alert").join.include?("What you entered is still here") }
    tap_on("#draw")
    assert_equal 35, saved_draw.names.size
  end

  def test_every_screen_fits_a_phone_and_has_enough_contrast_in_each_language
    paste("#names", people(35).join("\n"))
    %w[light dark].product(%w[en ja ko]) do |value, language|
      emulate(features: [{ name: "prefers-color-scheme", value: }])
      ["", "saved", "play", "game", "boards", "cards"].each do |route|
        open_app(route)
        tap_on("nav option[value=#{language}]")
        assert_equal [[], 390], [faint_texts, browser.execute_script("return document.documentElement.scrollWidth")]
      end
    end
  end
end
