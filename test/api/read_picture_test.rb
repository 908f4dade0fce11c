# frozen_string_literal: true

require_relative "../test_helper"

# Reading boards as people type them. ext/core/tests has the round trip with awkward labels.
class ReadPictureTest < TestCase
  ROWS = "|     |-----|\n|-----|     |\n"

  LABELS = {
    "Ann   Bo    Ann" => %w[Ann Bo Ann],
    "Ann Bo Cy" => %w[Ann Bo Cy],
    "Al B  Cy D  Ed Lee" => ["Al B", "Cy D", "Ed Lee"],
    "x     -     #" => %w[x - #],
    "#     {     7" => %w[# { 7],
    "{     a:    }" => %w[{ a: }],
    "3     1     2" => %w[3 1 2],
    "佐藤  鈴木  🎁" => %w[佐藤 鈴木 🎁],
    "win         lose" => ["win", "", "lose"],
    "      *" => ["", "*", ""],
    "     win   lose" => ["", "win", "lose"],
    "○××" => %w[○ × ×],
    "Lunchtime" => nil
  }.freeze

  # What stands under three lines that are six columns apart, the first in column 3.
  MARKS = {
    "  *" => 0, "        *" => 1, "              *" => 2, "  win" => 0, " win" => 0, "      当たり" => 1,
    "        当たり" => 1, "            winner" => 2, "              the big prize" => 2,
    "        ★       <- this one" => 1
  }.freeze

  REFUSED = {
    "| | | |\n  当たり\n" => /\Aline 2, column 3: this starts at line 2 and is centred on line 3/,
    %(09:15\tKen\t"A B C\n|-| |\n1 2 3") => /\Aline 1, column 1: .* the sender of a chat message/,
    "| | |\n|- |  |\n" => /\Aline \d, column \d: /,
    "|   |\n|-- |\n" => /\Aline 2, column 2: this rung does not reach both lines/,
    "| | |\n|   |\n" => /\Aline 2, column 3: this row has no line here/,
    "| |\n| |-\n" => /\Aline 2, column 4: this rung leads off the board/,
    "|-|\n\n|-|\n" => /\Aline 2, column 1: .* give one whole picture/,
    "XXXXX\n" => /\Aline 1, column 3: the marks could hide a line here/,
    "1 2 3 4\n| |-|\n" => /\Aline 1, column 1: there are 4 numbers here, but 3 lines/,
    "a \e[2J\n|-|\n" => /\Aline 1, column 3: .* control character U\+001B/,
    "Just some words\n" => /\Ano board found/,
    " \n" => /\Ais empty/
  }.freeze

  def test_every_kind_of_file_holds_the_same_board
    expected = Board.new(width: 5, height: 3, horizontal_lines: [[1, 1], [4, 1], [2, 2], [3, 3]])
    files = Dir[fixture("boards/*")]
    refute_empty files
    files.each { |file| assert_equal expected, Board.load(file), file }
  end

  def test_what_is_drawn_reads_back
    each_random_board(300) do |keywords, start|
      board = Board.new(**keywords)
      pictures = [Reference.picture(start, **keywords), board.render(format: :unicode),
                  board.render(format: :unicode, start:), board.render(start:, marks: 3),
                  board.render(format: :unicode, start:, marks: 4)]
      pictures.each { |picture| assert_equal board, Board.parse(picture), picture }
    end
  end

  # The fuzzer found this: at a pitch of 2, "1 2 3 4 5" would also be one label of three lines.
  def test_a_path_that_covers_every_line_reads_back_between_labels_with_gaps
    top_labels, bottom_labels = [5, 3].map { |count| ("1"..count.to_s).to_a.fill("", count...12) }
    board = Board.new(width: 12, height: 1, horizontal_lines: (1..11).map { [_1, 1] }, top_labels:, bottom_labels:)
    assert_equal board, Board.parse(board.render(start: 1))
  end

  def test_labels
    LABELS.each do |text, labels|
      expected = Board.new(width: 3, height: 2, horizontal_lines: [[2, 1], [1, 2]], top_labels: labels)
      assert_equal expected, Board.parse("#{text}\n#{ROWS}"), text
      assert_equal [labels], [Board.parse("#{ROWS}#{text}").bottom_labels], text
    end
  end

  def test_a_mark_belongs_to_the_line_that_it_stands_under
    MARKS.each do |text, line|
      labels = Board.parse("  |     |-----|\n#{text}").bottom_labels
      assert_equal ["", "", ""].fill(text.sub(/<.*/, "").strip, line, 1), labels, text
    end
  end

  def test_a_word_at_the_margin_is_a_title_above_and_a_mark_below
    board = Board.parse("Lunch\n#{ROWS}Lunch")
    assert_equal [nil, ["Lunch", "", ""]], [board.top_labels, board.bottom_labels]
  end

  def test_lines_with_no_gaps_and_lines_in_hangul
    ["갑 을 병\n┣┫┃\n┃┣┫\n××○", "갑 을 병\nㅣㅡㅣ ㅣ\nㅣ ㅣㅡㅣ\n× × ○"].each do |text|
      assert_equal({ width: 3, height: 2, horizontal_lines: [[1, 1], [2, 2]], top_labels: %w[갑 을 병],
                     bottom_labels: %w[× × ○] }, Board.parse(text).to_h)
    end
  end

  def test_what_is_in_doubt_is_refused
    REFUSED.each { |text, message| assert_refused(ParseError, message) { Board.parse(text) } }
  end
end
