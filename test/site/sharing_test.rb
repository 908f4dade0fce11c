# frozen_string_literal: true

require "zlib"
require_relative "../test_helper"
require_relative "app"

# Links and files that leave the app.
class AppSharingTest < TestCase
  include App

  def setup
    projector
    reduce_motion
    open_app
  end

  def test_a_class_fits_in_a_link_which_hides_its_rules_unless_asked
    names = Roster.load(fixture("tables/class.csv")).names
    hold(names, :teams, teams: "6") { unfold("rules") && add_rule("apart", *names.first(2)) }
    draw = saved_draw
    told = shared_link
    unfold("qr")
    code = write("qr.png", wait_for(".qr-code").screenshot_as(:png))
    assert_equal told, output_of("zbarimg", "-q", "--raw", code).chomp
    tap_on("#whole")
    assert_eventually(true) { shown("#share .warning").join.include?("kept apart") && shared_link != told }
    whole = shared_link
    assert_equal [false, true], [told, whole].map { content_of(_1).include?(draw.seed) }
    assert_equal %w[blank goals names numbered prizes stakes title], JSON.parse(content_of(told)).keys.sort
    as :pupil
    { told => 1, whole => 0 }.each do |link, cautions|
      assert_operator link.size, :<, 2000
      open_app(link[/#(.*)/, 1])
      tap_on("#reveal-all")
      assert_eventually(draw.by_prize.to_a.flatten) { shown("#results h3, #results ul li") }
      assert_equal cautions, shown("#unchecked").size
    end
  end

  def test_a_next_round_is_shared_without_its_past
    hold(%w[Ann Bo Cy Former], :teams)
    tap_on("#next-round")
    hold(%w[Ann Bo Cy Di], :teams)
    refute_includes content_of(shared_link) + download("#save-page", "amidakuji.html"), "Former"
  end

  def test_an_exchange_shows_the_organiser_no_result_and_each_link_has_one
    hold(MARKUP, :exchange, answer: "As typed") do
      unfold("rules")
      choose("#notes header", "Add")
      paste("#notes textarea", "#{MARKUP[0]}\ntea")
      choose("#notes .picking", MARKUP[1], "Add the rule")
    end
    giver = saved_draw.results.rassoc(MARKUP[1]).first
    assert_empty shown("#board, #result, #share")
    back_up
    browser.execute_script("navigator.clipboard.writeText = async (text) => { window.copied = text }")
    tap_on(".slips li:nth-child(#{MARKUP.index(giver) + 1}) button")
    assert_eventually(["Given out: 1 of 5"]) { shown("#sent") }
    link = browser.execute_script("return copied")
    assert_equal %w[gives name note result title], JSON.parse(content_of(link)).keys.sort
    as :giver
    open_app(link[/#(.*)/, 1])
    tap_on(".slip summary")
    assert_equal [[giver, MARKUP[1], "#{MARKUP[0]}\ntea"], []], [shown("summary, #result, #note"), shown("img")]
  end

  def test_passing_one_phone_round_and_a_leaver
    hold(%w[Ann Bo Cy Di], :exchange) { unfold("rules") && tap_on("#circle") }
    results = saved_draw.results
    tap_on("#pass")
    results.each_with_index do |(_, receiver), position|
      tap_on(".slips li:nth-child(#{position + 1}) button", ".slip summary")
      assert_equal [receiver], shown("#result")
      tap_on("#pass-on")
    end
    unfold("changes")
    choose("#changes", "Bo")
    assert_eventually(["Given out: 0 of 3"]) { shown("#sent") }
    assert_includes shown("#changed").join, "Send these again: Ann, Cy, Di."
    %w[Ann Cy Di].each_with_index do |name, position|
      tap_on(".slips li:nth-child(#{position + 1}) button", ".slip summary")
      assert_equal name == results.rassoc("Bo").first, shown("#slip-news") == ["This result is new."]
      tap_on("#pass-on")
    end
  end

  def test_a_double_tap_on_passing_the_phone_opens_no_other_slip
    hold(%w[Ann Bo Cy Di], :exchange)
    tap_on("#pass", ".slips li:nth-child(1) button", "#pass-on")
    wait_for(".slips li:nth-child(3) button")
    second_click(".slips li:nth-child(3) button")
    tap_on(".slips li:nth-child(2) button")
    assert_equal "Bo", wait_for(".slip summary").text
    tap_on("#pass-on")
    assert_eventually(["Given out: 2 of 4"]) { shown("#sent") }
  end

  def test_from_a_disk_it_offers_files
    open_app(at: "file://#{FILE}")
    hold(MARKUP, :order, answer: "As typed", title: MARKUP[0])
    draw = saved_draw
    assert_equal draw.to_csv.b, download("#save-csv", "amidakuji.csv")
    assert_equal "\x89PNG".b, download("#save-card", "amidakuji.png")[0, 4]
    wait_for("#save-page")
    assert_equal draw.render(format: :html, lang: :en).b, download("#save-page", "amidakuji.html")
    assert_empty shown(".link, img")
  end

  def test_a_link_that_is_cut_newer_or_too_large_says_so
    hold(people(5), :order)
    fragment = shared_link[/#(.*)/, 1]
    bomb = "draw1.#{[Zlib.deflate(" " * 5_000_000)].pack("m0").tr("+/", "-_").delete("=")}x"
    { fragment[0..-9] => /cut it short/, fragment.sub("draw1", "draw2") => /newer version/,
      bomb => /too much for a link/ }.each do |broken, cause|
      open_app(broken)
      assert_match cause, alert
    end
  end

  private

  def content_of(link) = Zlib.inflate(link[/#\w+\.(.*)x\z/, 1].tr("-_", "+/").unpack1("m")).force_encoding("UTF-8")
end
