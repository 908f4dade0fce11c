# frozen_string_literal: true

require_relative "../test_helper"
require_relative "app"

# A raffle on a phone, and the slips of the finger round it.
class AppRaffleTest < TestCase
  include App

  def setup
    screen(390, 720, mobile: true)
    reduce_motion
    open_app
  end

  def test_tickets_and_arrivals_are_offered_and_a_bad_cell_is_shown_before_the_draw
    rows = people(80).each_with_index.map { |name, at| "#{name},#{(at % 3) + 1},#{"18:#{at + 10}" if at < 40}" }
    paste("#names", ["Name,Tickets,Arrived", *rows, "Late,two,"].join("\n"))
    tap_on("#use-tickets")
    assert_eventually(true) { shown("#outlook .warning").join.include?('"two" for the tickets of "Late"') }
    choose(".offers", "Arrived: filled in")
    assert_eventually([["People: 40"], []]) { [shown("#count"), shown("#outlook .warning")] }
    tap_on("#draw")
    assert_equal Array.new(40) { (_1 % 3) + 1 }, saved_draw.spec[:weights]
  end

  def test_the_called_prizes_and_their_winners_last_through_a_reload_and_a_reopening
    hold(people(35), :prizes, prizes: "bike\nmug\ntea")
    %w[mug tea].each { |prize| tap_on("#next-prize") && assert_eventually(["Draw: #{prize}"]) { shown("#next-prize") } }
    bike, mug = saved_draw.by_prize.values.flatten
    [-> { browser.navigate.refresh }, -> { open_app("saved") && tap_on(".items a") }].each do |come_back|
      come_back.call
      assert_eventually(["Draw: tea", "#{mug} is not here"]) { shown("#next-prize, #not-here") }
      assert in_view?("#not-here")
    end
    choose(".not-here", "#{bike} is not here")
    assert_eventually(["Draw: bike"]) { shown("#next-prize") }
    tap_on("#cover-again")
    assert_eventually([["Draw: bike"], []]) { [shown("#next-prize"), results] }
  end

  def test_a_second_tap_on_not_here_takes_no_other_prize_and_undo_brings_back_what_was_shown
    hold(people(35), :prizes, prizes: "bike\nmug\ntea")
    %w[mug tea].each { |prize| tap_on("#next-prize") && assert_eventually(["Draw: #{prize}"]) { shown("#next-prize") } }
    assert_eventually(2) { results.size }
    before = results
    spot = browser.execute_script("const { x, y } = arguments[0].getBoundingClientRect(); return [x + 30, y + 20]",
                                  wait_for("#not-here"))
    2.times do
      browser.action.move_to_location(*spot.map(&:round)).click.perform
      assert_eventually(["Draw: mug", 1]) { [*shown("#next-prize"), shown("#gone").size] }
    end
    assert_equal [true, 1], [in_view?("#gone"), saved_draw.changes.size]
    tap_on("#undo-not-here")
    assert_eventually([before, ["Draw: tea"]]) { [results, shown("#next-prize")] }
  end

  def test_the_file_is_opened_again_for_the_winners_of_all_sittings_with_their_own_columns
    mail = people(35).to_h { [_1, "#{_1.delete(" ")}@example.com"] }
    file = write("guests.csv", ["Name,Mail", *mail.map { _1.join(",") }].join("\n"))
    upload("#names-file", file)
    tap_on("#for-prizes input")
    paste("#prizes", "bike\nmug")
    tap_on("#draw")
    first = saved_draw
    tap_on("#next-round", "#draw")
    wait_for("#round")
    open_app("saved")
    tap_on(".items a")
    winners = [first, saved_draw].each.with_index(1).flat_map do |draw, round|
      draw.by_prize.slice("bike", "mug").map { |prize, (name)| "Round #{round},#{name},#{mail[name]},#{prize}" }
    end
    unfold("list-again")
    upload("#again-file", file)
    wait_for(".kept-columns")
    tap_on("#all-sittings")
    assert_equal winners, download("#save-csv", "amidakuji.csv").lines(chomp: true).drop(1)
  end

  def test_winners_of_one_name_are_each_kept_through_a_reload_and_told_apart
    hold(%w[Ann Ann], :prizes, prizes: "mug*2")
    tap_on("#reveal-all")
    assert_eventually(2) { results.size }
    assert_eventually(["Ann (1) is not here", "Ann (2) is not here"]) { shown(".not-here button").sort }
    choose(".not-here", "Ann (2) is not here")
    assert_equal [{ without: 1 }], saved_draw.changes
    open_app
    hold(%w[Ann Ann Ann], :prizes, prizes: "mug*3")
    [1, 2].each { |count| tap_on("#next-prize") && assert_eventually(count) { results.size } }
    browser.navigate.refresh
    assert_eventually(2) { shown(".not-here button, #not-here").uniq.size }
  end

  def test_what_is_left_over_is_told_before_and_after_and_lids_are_equally_wide
    hold(%w[A B C], :prizes, prizes: "A weekend for two at the sea\nmug*4") do
      assert_eventually(true) { shown("#outlook").join.start_with?("There are 5 prizes for 3") }
    end
    wait_for(".lid")
    assert_equal 1, browser.find_elements(css: ".lid rect").map { _1.dom_attribute("width") }.uniq.size
    unfold("files")
    assert_eventually([1, 1]) { [shown("#print-note").size, shown(".link input").size] }
    tap_on("#reveal-all")
    assert_eventually(true) { shown("#left-over").join.start_with?("Left over: ") }
    assert_equal [[], true], [shown("#print-note"), shown("#left-over").join.include?(saved_draw.left_over.first)]
  end

  def test_a_half_made_rule_outlasts_its_fold_and_two_who_join_are_two
    hold(people(6), :teams) do
      unfold("rules")
      choose("#apart", "Add", "Person 1", "Person 2")
      unfold("rules")
    end
    assert_match(/half made/, alert)
    choose("#apart", "Add the rule")
    tap_on("#draw")
    unfold("changes")
    paste("#joiner", "Ned, Oz")
    tap_on("#join")
    assert_eventually(8) { shown(".start").size }
    assert_equal [[people(2)], %w[Ned Oz]], saved_draw.then { [_1.spec[:apart], _1.names.last(2)] }
  end

  def test_a_second_draw_takes_the_place_of_one_that_is_long_in_coming_or_in_being_drawn
    %w[draw render].each do |call|
      open_app
      browser.execute_script(<<~JS, call)
        const [post, call] = [Worker.prototype.postMessage, arguments[0]];
        Worker.prototype.postMessage = function (message) {
          window.stalled ??= message.name === call ? this : undefined;
          if (this !== window.stalled) post.call(this, message);
        };
      JS
      hold(%w[Old List], :order)
      wait_for("#busy")
      paste("#names", "New\nOnes")
      find("#draw").send_keys(:enter)
      assert_equal %w[New Ones], saved_draw.names
    end
  end

  def test_an_error_goes_once_its_cause_is_mended
    tap_on("#draw")
    assert_match(/names/, alert)
    paste("#names", "Ann\nBo")
    assert_eventually([]) { shown(".alert") }
  end

  def test_refusals_and_changes_are_in_the_peoples_own_words
    hold(people(3), :loser, "how-many": "0")
    assert_equal "How many must be at least 1.", alert
    tap_on("nav option[value=ja]", "#for-teams input", "#draw", "#reveal-all")
    unfold("changes")
    paste("#joiner", "Kim")
    tap_on("#join")
    assert_eventually(4) { shown(".start").size }
    tap_on("#reveal-all")
    assert_eventually(true) { shown("#changed").join.match?(/Kim -> チーム\d/) }
    open_app("game")
    paste("#players", "1")
    tap_on("#start")
    assert_equal "人数は2以上にしてください。1にはできません。", alert
  end
end
