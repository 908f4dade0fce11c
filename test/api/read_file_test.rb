# frozen_string_literal: true

require_relative "../test_helper"

# YAML, JSON, encodings and files.
class ReadFileTest < TestCase
  SIZE = "width: 2\nheight: 1\n"
  YAML = "#{SIZE}horizontalLines: []\n".freeze

  REFUSED = {
    "" => "is empty",
    SIZE => "the key horizontalLines is missing",
    "#{SIZE}horizontalLine: []" => 'the key "horizontalLine" is unknown',
    "#{YAML}width: 3" => 'the key "width" is given twice',
    "#{YAML}horizontal_lines: []" => "has both horizontal_lines and horizontalLines",
    "#{YAML}startLocation: 3" => "startLocation is 3, but",
    "#{YAML}---\n#{YAML}" => "has 2 YAML documents",
    "#{SIZE}horizontalLines: [[1, 1.5]]" => 'horizontal_lines[0][1] is "1.5", but it must be an Integer',
    "#{SIZE}horizontalLines: [&a [1, 1], *a]" => "line 3: YAML aliases are not allowed",
    "#{SIZE}horizontalLines: !ruby/object:Object {}" => "line 3: the YAML tag",
    "#{SIZE}horizontalLines: #{"[" * 100_000}" => "line 3: this is nested more than 8 deep",
    "#{SIZE}horizontalLines: [[1, 1]" => "is not valid YAML",
    %({"width": #{"[" * 100_000}) => "is not valid JSON",
    '{"width": 2, "width": 3}' => "duplicate key",
    %({"width": 2,\n"height": 1,\n}) => "(line 2 has a comma before a closing bracket)",
    "width: 2\nheight:\u00A01\nhorizontalLines: []" => "(line 2 has a no-break or full-width space)",
    "[1, 2]" => "holds no keys",
    "\x8d\xb2 a\n|-|".b => "line 1 is not UTF-8 text: save it as UTF-8, or name its encoding"
  }.freeze

  def test_a_message_names_the_file_and_the_cause
    REFUSED.each do |content, cause|
      assert_refused(Error, /board\.yml: .*#{Regexp.escape(cause)}/) { Board.load(write("board.yml", content)) }
    end
  end

  def test_files_that_cannot_be_read
    assert_refused(ParseError, "#{folder}: is a folder, not a file") { Board.load(folder) }
    assert_refused(ParseError, "#{folder}/none: no such file or directory") { Board.load("#{folder}/none") }
    File.truncate(write("large", ""), (256 << 20) + 1)
    assert_refused(LimitError, /large: .* the limit is 256 MiB/) { Board.load("#{folder}/large") }
  end

  def test_labels_in_yaml_stay_as_typed
    board = Board.parse("#{YAML}topLabels: [no, 007]\nbottomLabels: [1, 2024-01-01]")
    assert_equal [%w[no 007], %w[1 2024-01-01]], [board.top_labels, board.bottom_labels]
  end

  def test_a_fence_or_a_comment_may_come_first
    ["```json\n#{first_board.to_json}\n```", "// ours\n#{first_board.to_json}"].each do |text|
      assert_equal first_board, Board.parse(text)
    end
  end

  def test_characters_and_line_ends_survive_the_seams_of_a_long_text
    %w[UTF-8 UTF-16LE CP932].each do |encoding|
      assert_equal [["あa\n", 1_100_000]], TextFile.decode(("あa\r\n" * 1_100_000).encode(encoding)).lines.tally.to_a
    end
  end

  def test_encodings
    picture = "佐藤  鈴木\n|-----|\n"
    %w[UTF-8 UTF-16LE UTF-16BE UTF-32LE].each do |encoding|
      assert_equal %w[佐藤 鈴木], Board.load(write("marked", "\uFEFF#{picture}".encode(encoding))).top_labels
      assert_equal %w[佐藤 鈴木], Board.parse(picture.encode(encoding)).top_labels
    end
    assert_equal %w[佐藤 鈴木], Board.load(write("legacy", picture.encode("cp932")), encoding: "cp932").top_labels
  end
end
