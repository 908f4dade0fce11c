# frozen_string_literal: true

require_relative "../test_helper"
require_relative "page"

# The HTML page of a class or a raffle, on a projector and on a phone.
class CrowdTest < TestCase
  include Page

  CLASS = Array.new(35) { |number| "佐々木 さくら#{number}" }.freeze

  def test_six_teams_end_as_six_rosters_in_view
    projector
    draw = Amidakuji.draw(names: CLASS, teams: 6, title: "班分け", seed: 1)
    open_page(draw)
    find("#reveal-all").click
    assert_eventually(draw.by_prize.to_a.flatten) { shown("#results h3, #results ul li") }
    assert in_view?("#results li")
  end

  def test_a_raffle_goes_prize_by_prize_with_or_without_a_board
    projector
    [35, 1001].each do |count|
      draw = Amidakuji.draw(names: people(count), prizes: %w[cake mug], seed: 1)
      open_page(draw)
      draw.by_prize.each do |prize, (name)|
        assert_equal ["Draw: #{prize}"], shown("#next-prize")
        find("#next-prize").click
        assert_eventually("#{name} → #{prize}") { announcement }
      end
      assert_operator bottom_and_top(".goal").first, :<=, bottom_and_top("#announcement").last if count == 35
      assert_equal [[], count == 35 ? 1 : 0], [shown("#next-prize"), shown(".path").size]
    end
  end

  def test_300_print_with_no_board_and_a_margin_on_every_sheet
    open_page(Amidakuji.draw(names: people(300), seed: 1))
    find("#reveal-all").click
    assert_eventually(300) { results.size }
    emulate(media: "print")
    assert_empty shown("#board, #worksheet")
    write("page.pdf", devtools("Page.printToPDF", preferCSSPageSize: true).fetch("data").unpack1("m"))
    sheets = output_of("pdftotext", "-bbox", "page.pdf", "-").split("<page ").drop(1)
    tops = sheets.map { |sheet| sheet.scan(/yMin="([\d.]+)"/).map { _1.first.to_f }.min }
    assert_equal [true, true], [sheets.size > 1, tops.min > 30]
  end

  def test_a_changed_draw_says_so_before_its_board
    phone
    open_page(Amidakuji.draw(names: people(35), teams: 6, seed: 1).without("Person 1"))
    assert_equal [["Left after the draw: Person 1"], true], [shown(".amended"), in_view?(".amended")]
  end

  def test_one_of_300_finds_their_own_name
    phone
    draw = Amidakuji.draw(names: people(300), prizes: %w[cake], seed: 1)
    open_page(draw)
    find("#search").send_keys("ＰＥＲＳＯＮ27\n")
    assert_eventually(sentence(draw.results[26])) { announcement }
  end

  def test_search_forgives_what_people_type_and_says_when_there_are_more
    open_page(Amidakuji.draw(names: ["Pat O’Brien", "Søren Lund", "サトウ　ハナ", *people(20)], seed: 1))
    { "o'brien" => "Pat O’Brien", "soren" => "Søren Lund", "lund, sor" => "Søren Lund", "はなさとう" => "サトウ　ハナ",
      "person" => "and 12 more: type more of the name" }.each do |typed, found|
      find("#search").tap(&:clear).send_keys(typed)
      assert_equal found, shown("#matches > *").last
    end
  end

  def test_the_path_of_one_in_300_stays_on_the_screen_and_the_bar_leaves_its_prize_clear
    phone
    open_page(Amidakuji.draw(names: people(300), prizes: ["A weekend for two"] * 300, seed: 1))
    assert_equal 0, browser.execute_async_script(<<~JS)
      document.querySelectorAll(".start")[150].dispatchEvent(new MouseEvent("click"));
      const [path, animation] = [document.querySelector(".path:not([visibility])"), document.getAnimations()[0]];
      let lost = 0;
      const look = () => {
        if (animation.playState !== "running") return arguments[0](lost);
        const head = path.getPointAtLength(path.getTotalLength() * animation.effect.getComputedTiming().progress);
        const { x, y } = head.matrixTransform(path.getScreenCTM());
        lost += x < 0 || x > innerWidth || y < 0 || y > innerHeight;
        requestAnimationFrame(look);
      };
      look();
    JS
    assert_eventually(false) { announcement.empty? }
    tile, bar = [".won:not([visibility])", "#announcement"].map { |part| bottom_and_top(part) }
    assert_operator tile.first, :<=, bar.last
  end

  def test_a_double_click_draws_one_prize_and_a_reload_keeps_it
    reduce_motion
    draw = Amidakuji.draw(names: people(35), prizes: %w[cake mug tea], seed: 4)
    open_page(draw)
    double_click("#next-prize")
    name = ".start[aria-label='#{draw.by_prize["tea"].first}']"
    [name, "#next-prize", "#reveal-all", "#cover-again"].each { second_click(_1) }
    browser.navigate.refresh
    assert_equal [[sentence(draw.results.rassoc("cake"))], ["Draw: mug"]], [results, shown("#next-prize")]
    find("#cover-again").click
    assert_eventually([[], ["Draw: cake"]]) { [results, shown("#next-prize")] }
  end

  def test_a_png_has_the_winners_that_are_out_and_no_others
    reduce_motion
    draw = Amidakuji.draw(names: people(1001), prizes: %w[cake mug], seed: 1)
    open_page(draw, hide: true)
    refute_predicate find("#save-png"), :enabled?
    browser.execute_script("window.written = []; CanvasRenderingContext2D.prototype.fillText = (t) => written.push(t)")
    find("#next-prize").click
    download("#save-png", "amidakuji.png")
    assert_equal [sentence(draw.results.rassoc("cake"))], browser.execute_script("return written")
    find("#next-prize").click
    last = download("#save-png", "amidakuji.png")
    find("#reveal-all").click
    assert_equal download("#save-png", "amidakuji.png"), last
  end

  def test_on_a_phone_names_can_be_read_and_tapped_and_the_result_is_in_view
    phone
    reduce_motion
    [2, 8, 35].each do |count|
      draw = Amidakuji.draw(names: CLASS.first(count), prizes: ["A weekend for two at the seaside"], seed: 1)
      open_page(draw)
      font, target, page = sizes
      assert_equal [true, true, 390], [font >= 14, target >= 44, page]
      tap_name(count - 1)
      assert_equal [sentence(draw.results.last), true], [announcement, in_view?("#announcement")]
    end
  end

  def test_a_long_prize_widens_no_line_alone
    open_page(Amidakuji.draw(names: %w[a b c d], prizes: ["Featherstonehaugh hamper"], seed: 1))
    assert_equal 1, browser.find_elements(css: ".start rect").map { _1.dom_attribute("width") }.uniq.size
  end

  private

  def bottom_and_top(selector)
    browser.execute_script("return arguments[0].getBoundingClientRect()", find(selector)).values_at("bottom", "top")
  end

  # In the screen's pixels: the letters of a name, the height of its target, and the whole page's width.
  def sizes
    browser.execute_script(<<~JS)
      const name = document.querySelector(".start .name");
      return [parseFloat(getComputedStyle(name).fontSize) * name.ownerSVGElement.getScreenCTM().a,
              name.parentNode.getBoundingClientRect().height, document.documentElement.scrollWidth];
    JS
  end
end
