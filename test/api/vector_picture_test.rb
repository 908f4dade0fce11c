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
      columns = svg.get_elements("text").first(keywords[:width]).map { _1["x"] }
      ends = svg.get_elements("path").map { |path| path["d"].scan(/[MH](\d+)/).flatten.values_at(0, -1) }
      assert_equal columns.zip(Reference.destinations(**keywords).map { columns[_1 - 1] }), ends
    end
  end

  def test_two_paths_over_one_rung_differ_in_height_and_colour
    svg = parse(Board.parse("|-|").render(format: :svg, start: :all))
    heights, colors = svg.get_elements("path").map { [_1["d"][/V(\d+)/, 1].to_i, _1["stroke"]] }.transpose
    assert_operator heights.max - heights.min, :>=, svg.elements["path"]["stroke-width"].to_i
    refute_equal(*colors)
  end

  def test_a_long_rung_has_an_arch_over_each_line_that_it_passes
    rungs = parse(Board.parse("|-|-|-| |-|").render(format: :svg)).get_elements("g/path").last(2)
    assert_equal [2, 0], rungs.map { _1["d"].count("a") }
  end

  def test_labels_stay_text
    draw = Amidakuji.draw(names: MARKUP, prizes: MARKUP)
    svg = parse(draw.render(format: :svg, start: :all))
    assert_equal MARKUP * 2, texts(svg)
    assert_empty svg.get_elements("//*").map(&:name).uniq - %w[svg title desc rect g path text tspan]
  end

  def test_the_page_names_nothing_on_the_network
    refute_match(%r{//\w+\.\w|\bsrc=|@import}, first_board.render(format: :html))
  end

  def test_the_heat_map_has_its_numbers
    svg = parse(Amidakuji.render_odds(width: 3, rungs: 1, format: :svg))
    assert_equal %w[50.0% 50.0% 0.0% 50.0% 0.0% 50.0% 0.0% 50.0% 50.0%], texts(svg).grep(/\A[\d.]+%\z/)
    assert_equal 2, svg.get_elements("rect[@x]").map { _1["fill"] }.uniq.size
  end

  private

  def parse(svg) = REXML::Document.new(svg).root
  def texts(svg) = svg.get_elements("text").map { |text| REXML::XPath.match(text, ".//text()").map(&:value).join }
end
