# frozen_string_literal: true

require_relative "../test_helper"
require_relative "app"

# A series in the app, which is one saved thing.
class AppSeriesTest < TestCase
  include App

  def setup
    phone
    reduce_motion
    open_app
  end

  def test_the_form_follows_the_latest_round_however_it_is_reached
    hold(people(35), :prizes, prizes: "mug*10")
    winners = saved_draw.by_prize["mug"]
    tap_on("#next-round", "#draw")
    winners += saved_draw.by_prize["mug"]
    browser.navigate.back
    assert_eventually(["Prizes · Round 3"]) { shown("#after h2") }
    tap_on("#draw")
    assert_equal 30, (winners | saved_draw.by_prize["mug"]).size
  end

  def test_a_rota_goes_on_with_its_absentees_but_not_its_leavers_and_has_one_row
    upload("#names-file", staff(12))
    choose(".attendance", "Person 1")
    tap_on("#for-duties input")
    paste("#prizes", "Dishes*3")
    tap_on("#draw")
    unfold("changes")
    choose(".leavers", "Person 2")
    tap_on("#undo", "#changes .leavers button", "#next-round")
    assert_eventually(["Person 2"]) { shown(".away button") }
    tap_on("#draw", "#next-round")
    assert_eventually(["Duties · Round 3"]) { shown("#after h2") }
    tap_on("#draw")
    names, duties = saved_draw.results.transpose
    assert_equal [people(12) - ["Person 2"], %w[Dishes Off]], [names, duties.uniq.sort]

    open_app("saved")
    assert_match(/\ARound 3 · People: 11 /, shown(".items small").join("|").tap { refute_includes _1, "|" })
    tap_on(".items summary")
    assert_eventually(["Name", "Rounds", "Dishes", "Round 3", "Round 2", "Round 1"]) { shown(".history [scope=col]") }
    refute_includes browser.execute_script("return JSON.stringify(localStorage)"), "@example"
  end

  def test_an_updated_file_keeps_the_filter_and_the_rules_and_another_says_what_it_lacks
    upload("#names-file", staff(36))
    unfold("reading")
    choose(".filter", "yes")
    tap_on("#for-exchange input")
    unfold("rules")
    tap_on("#apart-column option[value=Home]", "#note-column option[value=Wish]", "#draw")
    first = saved_draw
    tap_on("#next-round", "#draw")
    assert_equal [*first.spec.values_at(:names, :apart), nil], saved_draw.spec.values_at(:names, :apart, :notes)

    tap_on("#next-round")
    upload("#names-file", write("other.csv", "Name,Home,Wish\nAnn,1,a\nBo,2,b\n"))
    assert_match(/with Coming, which/, wait_for(".missing").text)
    upload("#names-file", staff(48))
    assert_eventually(["People: 40"]) { shown("#count") }
    tap_on("#draw")
    assert_equal [40, 16, "wish\n47"], saved_draw.spec.then { [_1[:names].size, _1[:apart].size, _1[:notes].last] }
  end

  def test_an_undoing_takes_back_the_links_that_were_sent_since_and_lasts_through_a_reload
    hold(people(12), :exchange)
    tick_all(12)
    unfold("changes")
    paste("#joiner", "Kim")
    unfold("joiner-partners")
    choose(".partners", "Person 1")
    paste("#wish", "Yarn")
    tap_on("#join")
    assert_eventually(["Given out: 8 of 13"]) { shown("#sent") }
    assert_equal [{ with: "Kim", apart: ["Person 1"], note: "Yarn" }], saved_draw.changes
    tick_all(13, backup: "backup-after-change-1.json")
    browser.navigate.refresh
    tap_on("#undo")
    assert_eventually(["Given out: 8 of 12"]) { shown("#sent") }
    assert_equal 4, shown("#changed").join.scan("Person").size
  end

  def test_an_absentee_comes_after_all_and_two_swap
    hold(people(35), :order) { choose(".attendance", "Person 7") }
    unfold("changes")
    choose(".absentees", "Person 7")
    choose(".swap", "Person 7", "Person 1")
    assert_eventually(["Change: Person 7 joined\nChange: Person 7 & Person 1 swapped"]) { shown("#changed span") }
    assert_equal ["Person 1", "35"], saved_draw.results.first
  end

  def test_a_tap_on_a_list_that_is_out_of_date_removes_nobody_else
    hold(people(35), :order)
    unfold("changes")
    hold_back("render")
    choose(".leavers", "Person 2")
    assert_eventually(true) { browser.execute_script("return !!window.release") }
    wait_for(".leavers button", "Person 5").click
    browser.execute_script("release()")
    assert_equal people(35) - ["Person 2"], saved_draw.names
  end

  def test_no_link_from_before_a_change_can_be_sent_after_it
    hold(people(12), :exchange)
    tick_all(12)
    unfold("changes")
    hold_back("slipLinks")
    choose(".leavers", "Person 2")
    assert_eventually(true) { browser.execute_script("return !!window.release") }
    assert_empty browser.find_elements(css: ".slips button")
    browser.execute_script("release()")
    assert_eventually(11) { browser.find_elements(css: ".slips li:has(button)").size }
  end

  private

  # The next such call, and all after it, reach the core only at `release()`.
  def hold_back(call)
    wait_for(":root:not(.working)")
    browser.execute_script(<<~JS, call)
      const [call, post, held] = [arguments[0], Worker.prototype.postMessage, []];
      Worker.prototype.postMessage = function (message) {
        if (!held.length && message.name !== call) return post.call(this, message);
        held.push(message);
        window.release = () => {
          Worker.prototype.postMessage = post;
          held.forEach((one) => post.call(this, one));
        };
      };
    JS
  end

  # Every sixth is not coming.
  def staff(count)
    rows = (1..count).map do |number|
      %(Person #{number},p@example.org,#{(number + 1) / 2},#{(number % 6).zero? ? "no" : "yes"},"wish\n#{number}"\n)
    end
    write("staff-#{count}.csv", "Name,Mail,Home,Coming,Wish\n#{rows.join}")
  end

  def tick_all(count, backup: "backup.json")
    wait_for("#sent")
    back_up(backup)
    assert_eventually(count) { shown(".slips li").size }
    browser.execute_script('document.querySelectorAll(".slips input:not(:checked)").forEach((box) => box.click())')
    assert_eventually(["Given out: #{count} of #{count}"]) { shown("#sent") }
  end
end
