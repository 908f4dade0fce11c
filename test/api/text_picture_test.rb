# frozen_string_literal: true

require_relative "../test_helper"

# Drawing boards as text.
class TextPictureTest < TestCase
  def test_the_frames_of_the_challenges_text
    rows = first_board.frames(1).map { |frame| frame.lines(chomp: true)[1..4].join("/") }
    assert_equal ["X |-| |/|-| | |/| |-| |/| | |-|", "X |-| |/X-| | |/| |-| |/| | |-|",
                  "X |-| |/XX| | |/| |-| |/| | |-|", "X |-| |/XXX | |/| |-| |/| | |-|"], rows.first(4)
    assert_equal "X |-| |/XXX | |/| XXX |/| | XXX", rows.last
  end

  def test_each_frame_has_one_more_mark
    each_random_board(100) do |keywords, start|
      frames = Board.new(**keywords).frames(start)
      last = Reference.picture(start, **keywords).upcase
      assert_equal [last, frames.count], [frames.to_a.last, frames.size]
      assert_equal (1..last.count("X")).to_a, frames.map { _1.count("X") } - [0]
    end
  end

  def test_frames_are_lazy
    frames = Board.new(width: 2, height: 1_000_000, horizontal_lines: []).frames(2)
    assert_equal [1_000_000, "1 2\n| X\n| |\n"], [frames.size, frames.next[0, 12]]
  end

  def test_unicode
    board = Board.new(width: 3, height: 3, horizontal_lines: [[1, 1], [1, 2], [2, 2], [2, 3]])
    assert_equal "1 2 3\n├─┤ │\n├─┼─┤\n│ ├─┤\n1 2 3\n", board.render(format: :unicode)
    assert_equal "1 2 3\n┡━┪ │\n├─╂─┤\n│ ┡━┪\n1 2 3\n", board.render(format: :unicode, start: 1)
    assert_equal "1 2 3\n├─┤ ┃\n┢━┿━┩\n┃ ├─┤\n1 2 3\n", board.render(format: :unicode, start: 3)
  end

  def test_only_the_path_is_coloured
    assert_equal Reference.picture(1, **FIRST).gsub(/x+/) { "\e[1;31m#{_1.upcase}\e[0m" },
                 first_board.render(start: 1, color: true)
  end

  def test_labels_align_by_display_width
    board = Board.new(width: 4, height: 1, horizontal_lines: [[2, 1]],
                      top_labels: ["佐藤", "Zoe\u0308", "👩‍👩‍👧", "a"], bottom_labels: ["a", "", "b c", "a"])
    assert_equal "佐藤  Zoe\u0308   👩‍👩‍👧    a\n|     |-----|     |\na           b c   a\n", board.to_s
  end

  def test_labels_that_are_too_wide_go_to_a_legend
    board = Board.new(width: 2, height: 1, horizontal_lines: [], top_labels: %w[Alexandria Bartholomew])
    assert_equal "1 2\n| |\n1 2\n\nTop:\n  1 Alexandria\n  2 Bartholomew\n", board.render(columns: 23)
    assert_equal board.to_s, board.render(columns: 24)
  end

  def test_unfit_labels
    ["\e[2J", "a\nb", "\t", "\u009b", "\u202e"].each do |label|
      assert_refused(BoardError, /\Atop_labels\[1\] is "[ -~]+", but the control character U\+\h{4} is not/) do
        first_board(top_labels: ["a", label, "c", "d"])
      end
    end
    assert_refused(LimitError, /200 characters/) { first_board(bottom_labels: ["あ" * 201] * 4) }
    assert_refused(BoardError, /top_labels has 1, but .* needs 4/) { first_board(top_labels: ["a"]) }
    assert_refused(TypeError, /top_labels\[0\] is 1, but/) { first_board(top_labels: [1, 2, 3, 4]) }
  end

  def test_a_hidden_picture_depends_on_nothing_that_it_hides
    draws = (1..20).map { |seed| Amidakuji.draw(names: people(7), teams: 3, seed:) }
    [draws, [first_board, Board.new(**SECOND)]].product(%i[ascii unicode svg]) do |subjects, format|
      assert_equal 1, subjects.map { _1.render(format:, start: 1, hide: true) }.uniq.size
    end
  end

  def test_an_unknown_format
    assert_refused(BoardError, /format is "gif", but it must be ascii/) { first_board.render(format: :gif) }
  end
end
