# frozen_string_literal: true

require "rexml/document"
require_relative "../test_helper"

# SVG and HTML as files. test/browser has how they look and behave.
class VectorPictureTest < TestCase
  def test_a_standalone_file_with_a_title_and_a_description
    svg = parse(first_board(top_labels: %w[Ann Bo Cy Di]).render(format: :svg, start: 1))
    assert_equal ["http://www.w3.org/2000/svg", "Amidakuji"], [svg.namespace, svg.text("title")]
    assert_equal "Lines: 4. Rungs: 4. Ann goes to 4.", svg.text("desc")
  end

  def test_each_path_is_drawn_from_its_start_to_its_goal
    each_random_board(40) do |keywords|
      svg = parse(Board.new(**keywords).render(format: :svg, start: :all))
      columns = part(svg, "name").map { _1["x"] }
      ends = part(svg, "path").map { |path| path["d"].scan(/[MH](\d+)/).flatten.values_at(0, -1) }
      assert_equal columns.zip(Reference.destinations(**keywords).map { columns[_1 - 1] }), ends
    end
  end

  def test_two_paths_over_one_rung_differ_in_height_and_colour
    svg = parse(Board.parse("|-|").render(format: :svg, start: :all))
    heights, colors = part(svg, "path").map { [_1["d"][/V(\d+)/, 1].to_i, _1["stroke"]] }.transpose
    assert_operator heights.max - heights.min, :>=, part(svg, "path")[0]["stroke-width"].to_i
    refute_equal(*colors)
  end

  def test_a_long_rung_has_an_arch_over_each_line_that_it_passes
    rungs = part(parse(Board.parse("|-|-|-| |-|").render(format: :svg)), "rung")
    assert_equal [2, 0], rungs.map { _1["d"].count("a") }
  end

  def test_labels_stay_text
    draw = Amidakuji.draw(names: MARKUP, prizes: MARKUP, title: MARKUP[1], seed: MARKUP[4])
    svg = parse(draw.render(format: :svg, start: :all))
    assert_equal [MARKUP[1], *MARKUP, *MARKUP, "Seed: #{MARKUP[4]}"], texts(svg)
    assert_empty svg.get_elements("//*").map(&:name).uniq - %w[svg title desc rect g path text tspan]
  end

  def test_a_crowd_gets_a_plain_board_and_its_results_in_words
    draw = Amidakuji.draw(names: people(35), teams: 6, seed: 1)
    svg = parse(draw.render(format: :svg, start: :all))
    assert_equal [0, 35], [part(svg, "path").size, part(svg, "line").size]
    assert_equal draw.by_prize.to_a.flatten, texts(part(svg, "results")[0])
  end

  def test_a_card_has_the_title_and_the_winners_and_no_board
    draw = Amidakuji.draw(names: people(3000), prizes: %w[cake mug mug], title: "Raffle", seed: "s")
    assert_equal ["Raffle", *draw.by_prize.to_a.flatten, "Seed: s"],
                 texts(parse(draw.render(format: :svg, by_prize: true)))
    assert_refused(BoardError, /hide/) { draw.render(format: :svg, by_prize: true, hide: true) }
  end

  def test_the_title_is_on_every_picture
    draw = Amidakuji.draw(names: people(3), title: "くじの日")
    %i[ascii unicode svg html].each do |format|
      assert_includes draw.render(format:), "くじの日"
      assert_includes first_board.render(format:, title: "くじの日"), "くじの日"
    end
  end

  def test_a_picture_speaks_the_language_that_it_declares
    draw = Amidakuji.draw(names: people(3), seed: "s")
    { en: "Seed: s", ja: "シード: s", ko: "시드: s" }.each do |lang, proof|
      svg = parse(draw.render(format: :svg, lang:))
      assert_equal [lang.to_s, proof], [svg["lang"], texts(svg).last]
    end
    assert_refused(BoardError, /lang is "fr"/) { draw.render(format: :svg, lang: :fr) }
  end

  def test_the_proof_travels_with_the_picture_and_a_hidden_one_has_no_secret
    sealed = SealedDraw.new(names: people(3), prizes: %w[cake])
    draw = sealed.reveal(words: %w[River apple])
    [{ format: :svg }, { format: :svg, by_prize: true }, { format: :html }].each do |style|
      [sealed.fingerprint, "apple, river"].each { assert_includes draw.render(**style).gsub(/<[^>]*>\n?/, ""), _1 }
    end
    plain = Amidakuji.draw(names: people(3))
    [draw, plain].product(%i[ascii svg html]) do |one, format|
      refute_match Regexp.union(one.seed, sealed.to_h[:secret], "amidakuji-record"), one.render(format:, hide: true)
    end
  end

  def test_a_right_to_left_name_keeps_its_direction
    svg = parse(first_board(top_labels: ["علي!", "Bo!", "", ""]).render(format: :svg))
    assert_equal ["\u202Bعلي!\u202C", "Bo!"], texts(svg).first(2)
  end

  def test_the_page_names_nothing_on_the_network
    page = first_board.render(format: :html).gsub('xmlns="http://www.w3.org/2000/svg"', "")
    refute_match(%r{//\w+\.\w|\bsrc=|@import}, page)
  end

  def test_the_heat_map_has_its_numbers
    svg = parse(Amidakuji.render_odds(width: 3, rungs: 1, format: :svg))
    assert_equal %w[50.0% 50.0% 0.0% 50.0% 0.0% 50.0% 0.0% 50.0% 50.0%], texts(svg).grep(/\A[\d.]+%\z/)
    assert_equal 2, svg.get_elements("rect[@x]").map { _1["fill"] }.uniq.size
  end

  private

  def parse(svg) = REXML::Document.new(svg).root
  def part(svg, name) = svg.get_elements("//*[@class='#{name}']")
  def texts(svg) = svg.get_elements(".//text").map { |text| REXML::XPath.match(text, ".//text()").map(&:value).join }
end
