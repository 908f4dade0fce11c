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
    %({"width": 2,\n"height": 1,\n}) => "line 2 has a comma before a closing bracket",
    "width: 2\nheight:\u00A01\nhorizontalLines: []" => "(line 2 has a no-break or full-width space)",
    '{"%s%s%s%s%s%s":1,"%s%s%s%s%s%s":2}' => 'the duplicate key "%s%s%s%s%s%s"',
    '{"width": 2 "height": 1}' => "where a comma should be",
    '{"width": 2} 3' => "where the end should be",
    %({"width": 2, "topLabels": ["a\\q"]}) => "line 1 has a fault at",
    %({"width": #{"9" * 2_000_000}, "height": 1, "horizontalLines": []}) => "but it must be an Integer",
    "width: #{"9" * 2_000_000}\nheight: 1\nhorizontalLines: []" => "but it must be an Integer",
    "#{Array.new(60_000) { "%TAG !a#{_1}! b\n" }.join}---\n#{YAML}" => "1000 or more %TAG directives",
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

  def test_labels_that_mean_something_in_yaml_read_back
    board = first_board(top_labels: ["<<", "=", "null", "1e3"], bottom_labels: ["9" * 50, "- a", "? b", "%TAG"])
    assert_equal [board] * 3, [board.to_yaml, Psych.dump(board), { "board" => board }.to_yaml].map { Board.parse(_1) }
    assert_equal board.as_json, Psych.safe_load(board.to_yaml)
  end

  def test_a_label_that_looks_like_a_key_does_not_make_a_picture_yaml
    board = first_board(top_labels: ["Width: 1", "b", "c", "d"])
    %i[ascii unicode].each { |format| assert_equal board, Board.parse(board.render(format:)) }
  end

  def test_json_reads_as_the_json_gem_reads_it
    text = '{"a": [0, -12, 1.5e3, 12345678901234567890123, true, null], "\u00e9\ud83d\ude00": {"b": "\"\/\n"}}'
    assert_equal JSON.parse(text), JsonReader.read(text)
    assert_equal({ "a" => [1] }, JsonReader.read(%(// one\n{"a": /* two */ [1 // three\n]}\n// four)))
  end

  def test_a_hash_reads_as_its_json_does
    assert_equal [first_board] * 2, [Board.parse(FIRST), Board.parse(first_board.as_json)]
    assert_refused(ParseError, /the key "wide" is unknown/) { Board.parse({ wide: 1 }) }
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
