# frozen_string_literal: true

require_relative "../test_helper"
require_relative "page"

# The HTML page of a class or a raffle, on a projector and on a phone.
class CrowdTest < TestCase
  include Page

  CLASS = Array.new(35) { |number| "佐々木 さくら#{number}" }.freeze

  def test_six_teams_end_as_six_rosters_in_view
    projector
    draw = Amidakuji.draw(names: CLASS, teams: 6, title: "班分け")
    open_page(draw)
    find("#reveal-all").click
    assert_eventually(draw.by_prize.to_a.flatten) { shown("#results h3, #results ul li") }
    assert in_view?("#results li")
  end

  def test_a_raffle_goes_prize_by_prize_with_or_without_a_board
    projector
    [35, 1001].each do |count|
      draw = Amidakuji.draw(names: people(count), prizes: %w[cake mug])
      open_page(draw)
      draw.by_prize.each do |prize, (name)|
        assert_equal ["Draw: #{prize}"], shown("#next-prize")
        find("#next-prize").click
        assert_eventually("#{name} → #{prize}") { announcement }
      end
      assert_equal [[], count == 35 ? 1 : 0], [shown("#next-prize"), shown(".path").size]
    end
  end

  def test_one_of_300_finds_their_own_name
    phone
    draw = Amidakuji.draw(names: people(300), prizes: %w[cake])
    open_page(draw)
    find("#search").send_keys("ＰＥＲＳＯＮ27\n")
    assert_eventually(sentence(draw.results[26])) { announcement }
  end

  def test_on_a_phone_names_can_be_read_and_tapped_and_the_result_is_in_view
    phone
    reduce_motion
    [2, 8, 35].each do |count|
      draw = Amidakuji.draw(names: CLASS.first(count), prizes: ["A weekend for two at the seaside"])
      open_page(draw)
      font, target, page = sizes
      assert_equal [true, true, 390], [font >= 14, target >= 44, page]
      tap_name(count - 1)
      assert_equal [sentence(draw.results.last), true], [announcement, in_view?("#announcement")]
    end
  end

  def test_a_long_prize_widens_only_its_own_line
    widths = ["a", "Featherstonehaugh hamper"].map do |prize|
      open_page(Amidakuji.draw(names: %w[a b c d], prizes: [prize]))
      browser.find_elements(css: ".start rect").map { _1.dom_attribute("width") }
    end
    assert_equal [false, true, true, true], widths.transpose.map { _1.uniq.one? }
  end

  private

  # In the screen's pixels: the letters of a name, the height of its target, and the whole page's width.
  def sizes
    browser.execute_script(<<~JS)
      const name = document.querySelector(".start .name");
      return [parseFloat(getComputedStyle(name).fontSize) * name.ownerSVGElement.getScreenCTM().a,
              name.parentNode.getBoundingClientRect().height, document.documentElement.scrollWidth];
    JS
  end
end
