# frozen_string_literal: true

require_relative "../test_helper"
require_relative "browser"

# The labels of an SVG file, measured in real fonts.
class LabelsTest < TestCase
  include Browser

  NAMES = ["W" * 30, "Jo", "勅使河原 三郎太", "Maximiliana Featherstonehaugh", "🎁🎂🎉🎈", "Щукина Юлия", "m" * 9,
           "あ" * 200, "محمد علي!", "Amazonギフト券5,000円分", "i", "김민준"].freeze

  def test_labels_neither_overlap_nor_clip
    [2, 8, 35, 100].product([nil, NAMES.last(2), NAMES.first(2)]) do |count, prizes|
      draw = Amidakuji.draw(names: NAMES.cycle.first(count), prizes:, seed: 1, title: NAMES[3] * 3)
      visit(write("board.svg", draw.render(format: :svg, start: :all)))
      paper, ladder, *labels = boxes(".sheet, .ladder, text")
      assert_equal count * 2, boxes(".name, .prize").size
      assert_empty(labels.reject { |label| inside?(label, paper) })
      assert_empty([ladder, *labels].combination(2).select { |one, other| overlap?(one, other) })
    end
  end

  def test_a_name_that_breaks_at_a_full_width_space_stays_inside_its_button
    visit(write("page.html", Amidakuji.draw(names: %w[池田　湊 佐々木　さくら Jo], seed: 1).render(format: :html)))
    buttons = boxes(".start rect")
    assert_equal([true] * 3, boxes(".start text").zip(buttons).map { |name, button| inside?(name, button) })
  end

  def test_japanese_stands_upright_with_its_long_vowels_and_short_numbers
    names = %w[メアリー・スミス 佐藤（12番） Ａ組の田中さん Maximiliana] * 5
    visit(write("board.svg", Amidakuji.draw(names:, seed: 1).render(format: :svg)))
    assert_equal ["Maximiliana"], shown(".name[transform]").uniq
  end

  private

  def inside?(one, other) = one.zip(other).all? { |a, b| b.cover?(a) }
  def overlap?(one, other) = one.zip(other).all? { |a, b| a.begin < b.end && b.begin < a.end }

  def boxes(selector)
    # A row of text is taller than its letters.
    browser.execute_script(<<~JS, selector).map { |box| box.each_slice(2).map { |low, high| low..high } }
      return [...document.querySelectorAll(arguments[0])].map((e) => e.getBoundingClientRect())
        .map((box) => [box.left + 1, box.right - 1, box.top + 1, box.bottom - 1]);
    JS
  end
end
