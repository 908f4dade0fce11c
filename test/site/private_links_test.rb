# frozen_string_literal: true

require_relative "../test_helper"
require_relative "app"

# What an organiser must not lose sight of, or give away, once a draw has changed.
class AppPrivateLinksTest < TestCase
  include App

  def setup
    phone
    reduce_motion
    open_app
  end

  def test_whoever_has_a_link_and_is_out_stays_in_view_until_they_are_told
    hold(people(35), :exchange)
    back_up
    give_out("Person 1")
    join("Kim")
    back_up("backup-after-change-1.json")
    give_out("Kim")
    tap_on("#undo")
    assert_eventually(%w[Kim]) { to_tell }
    choose(".leavers", "Person 1")
    assert_eventually(["Kim", "Person 1"]) { to_tell }
    choose(".leavers", "Person 2")
    assert_eventually(["Given out: 0 of 33"]) { shown("#sent") }
    browser.navigate.refresh
    assert_eventually(["Kim", "Person 1"]) { to_tell }
    tap_on("#to-tell li:last-child button")
    assert_eventually(%w[Kim]) { to_tell }
    [34, 35].each { |count| tap_on("#undo") && assert_eventually(["Given out: 0 of #{count}"]) { shown("#sent") } }
  end

  def test_a_change_asks_for_a_new_backup_and_an_old_one_does_not_pass_for_the_draw
    hold(people(35), :exchange)
    old = write("old.json", back_up)
    unfold("changes")
    choose(".leavers", "Person 1")
    assert_eventually([true, []]) { [shown("#backup .warning").join.include?("has changed"), shown(".slips li")] }
    new = write("new.json", back_up("backup-after-change-1.json"))
    assert_equal [34, 1], import(old)

    as :other
    assert_equal [35, 1], import(old)
    assert_match(/Changes in it: 0.*out of date/, shown("#restored").join)
    assert_equal [34, 1], import(new)
  end

  def test_the_links_of_a_draw_have_one_length_whoever_has_the_long_wish
    paste("#names", ["Name,Wish", "Ann,#{(1..150).to_a.join(" ")}", *people(34).map { "#{_1}," }].join("\n"))
    tap_on("#for-exchange input")
    unfold("rules")
    tap_on("#note-column option[value=Wish]", "#draw")
    back_up
    browser.execute_script("window.copied = []; navigator.clipboard.writeText = async (text) => copied.push(text)")
    browser.execute_script("document.querySelectorAll('.slips li button:first-of-type').forEach((one) => one.click())")
    assert_eventually([35, 1]) { browser.execute_script("return copied").then { [_1.size, _1.map(&:size).uniq.size] } }
  end

  def test_a_joiners_rule_does_not_go_into_a_link_that_was_checkable_and_she_is_among_the_revealed
    hold(people(35), :teams)
    tap_on("#reveal-all")
    assert_includes shared_link, "#draw1."
    join("Kim") do
      unfold("joiner-partners")
      choose(".partners", "Person 1")
    end
    assert_eventually(true) { shown("#results li li").include?("Kim") && shared_link.include?("#results1.") }
    assert_equal ["Joined after the draw: Kim"], shown("header .amended")
    tap_on("#whole")
    assert_match(/rating/, wait_for("#share .warning").text)
  end

  def test_a_rules_column_goes_with_the_results_only_if_it_is_chosen
    rows = people(35).each_with_index.map { |name, at| "#{name},#{at + 100},#{"x#{at / 2}" if at < 6}" }
    upload("#names-file", write("class.csv", ["Name,No,Feud", *rows].join("\n")))
    tap_on("#for-teams input")
    unfold("rules")
    tap_on("#apart-column option[value=Feud]", "#draw")
    unfold("files")
    tap_on("#keep-columns")
    assert_equal "Name,No,Team", first_line_of_csv
    choose(".kept-columns", "Feud")
    assert_equal "Name,No,Feud,Team", first_line_of_csv
  end

  private

  def to_tell = shown("#to-tell bdi")
  def give_out(name) = tap_on(".slips button[aria-label='Copy link: #{name}']")

  def first_line_of_csv
    wait_for(":root:not(.working)")
    download("#save-csv", "amidakuji.csv").force_encoding("UTF-8").delete_prefix("\uFEFF").lines.first.chomp
  end

  def join(name)
    unfold("changes")
    paste("#joiner", name)
    yield if block_given?
    tap_on("#join")
  end

  # How many people the draw has that opens, and how many draws are then saved.
  def import(file)
    open_app("saved")
    upload("#import", file)
    count = wait_for("#sent").text[/\d+\z/].to_i
    [count, browser.execute_script("return Object.keys(localStorage)").grep(%r{/\h{16}\z}).size]
  end
end
