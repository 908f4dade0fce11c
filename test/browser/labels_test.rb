# frozen_string_literal: true

require_relative "../test_helper"
require_relative "browser"

# The labels of an SVG file, measured in real fonts.
class LabelsTest < TestCase
  include Browser

  NAMES = ["W" * 30, "Jo", "勅使河原 三郎太", "Maximiliana Featherstonehaugh", "🎁🎂🎉🎈", "Щукина Юлия", "m" * 9,
           "あ" * 200, "i", "김민준"].freeze

  def test_labels_neither_overlap_nor_clip
    [2, 8, 30, 100].product([nil, NAMES.last(2), NAMES.first(2)]) do |count, prizes|
      draw = Amidakuji.draw(names: NAMES.cycle.first(count), prizes:, seed: 1)
      visit(write("board.svg", draw.render(format: :svg)))
      paper, ladder, *labels = boxes("rect, g, text")
      assert_equal count * 2, labels.size
      assert_empty(labels.reject { |label| inside?(label, paper) })
      assert_empty([ladder, *labels].combination(2).select { |one, other| overlap?(one, other) })
    end
  end

  private

  def inside?(one, other) = one.zip(other).all? { |a, b| b.cover?(a) }
  def overlap?(one, other) = one.zip(other).all? { |a, b| a.begin < b.end && b.begin < a.end }

  def boxes(selector)
    browser.execute_script("return [...document.querySelectorAll(arguments[0])].map((e) => e.getBBox())", selector)
           .map { |box| [box["x"]..(box["x"] + box["width"]), box["y"]..(box["y"] + box["height"])] }
  end
end
