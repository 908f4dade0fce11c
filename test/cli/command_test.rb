# frozen_string_literal: true

require_relative "../test_helper"

# What all commands share, and the game. The manual's examples are tests too: see docs_test.rb.
class CommandTest < TestCase
  BOARD = ["--width", "4", "--height", "4", "--lines", FIRST[:horizontal_lines].to_json].freeze

  MISTAKES = {
    %w[slove] => '"slove" is not a command',
    %w[solve] => "BOARD is missing",
    %w[solve --strat 1] => "invalid option: --strat",
    %w[show none.yml] => "none.yml: no such file",
    ["show", "\e[2J"] => '\e[2J: no such file',
    ["show", "\xff"] => "is not UTF-8",
    %w[show --width 1.5] => '--width is "1.5", but it must be a whole number',
    ["show", "--width", "2", "--height", "1", "--lines", "[[1,"] => "--lines: is not valid JSON",
    %w[show --width 2 --height 1 --lines [1]] => "horizontal_lines[0] is 1",
    ["solve", *BOARD, "--start", "0"] => "start is 0, but",
    ["solve", *BOARD, "--start", "1", "--goal", "1"] => "--start and --goal conflict",
    ["solve", *BOARD, "--steps"] => "--steps follows one path",
    ["show", *BOARD, "--hide", "--format", "json"] => "--hide and the format json conflict",
    ["show", *BOARD, "-o", "board.png"] => "board.png has an unsuitable ending",
    ["show", *BOARD, "-o", "none/board.svg"] => "none/board.svg cannot be written",
    %w[design 1 3] => "2 is missing",
    %w[cards 012] => "at index 2",
    %w[odds --width 5] => "--rungs is missing"
  }.freeze

  def test_the_game_asks_until_it_gets_a_start
    out, err, status = capture(*COMMAND, stdin: "one\n0\n 1\n")
    puzzle = PuzzleReader.new.puzzles.find { _1.number == out[/\APuzzle (.+)/, 1] }.to_h
    assert_equal [0, 2, 3], [status, err.lines.size, out.scan("Choose a start").size]
    assert_includes out, puzzle[:board]
    assert_operator out, :end_with?,
                    "#{Reference.picture(1, **puzzle).upcase}1 -> #{Reference.path(1, **puzzle).last}\n"
  end

  def test_the_game_ends_cleanly_at_the_end_of_input
    assert_match(/Choose a start \(1-\d+\): \n\z/, amidakuji)
  end

  def test_every_command_has_help_with_examples_that_work
    FileUtils.cp_r(File.join(ROOT, "puzzles"), folder)
    amidakuji("--help").scan(/^  (\w+)  /).flatten.tap { assert_equal 9, _1.size }.each do |command|
      examples = amidakuji(command, "--help").scan(/^  amidakuji (#{command} .*)/).flatten
      refute_empty examples
      examples.each { |example| output_of("sh", "-c", %("$@" #{example}), "sh", *COMMAND) }
    end
  end

  def test_mistakes
    MISTAKES.each { |arguments, message| assert_complains(message, *arguments) }
  end

  def test_a_label_wins_over_a_number_and_equal_labels_stay_apart
    picture = first_board(top_labels: %w[2 1 Jo Jo], bottom_labels: %w[a b c d]).to_s
    results = ->(*flags) { amidakuji("solve", "-", "--quiet", *flags, stdin: picture) }
    assert_equal ["1 -> b\n", "Jo -> a\nJo -> c\n", "Jo -> c\n", "2 -> d\n"],
                 [%w[--start 1], %w[--start Jo], %w[--start 4], %w[--goal d]].map { results.call(*_1) }
    assert_equal({ "results" => [{ "start" => 1, "goal" => 4, "from" => "2", "to" => "d" }] },
                 JSON.parse(results.call("--goal", "4", "--format", "json")))
  end

  def test_json_and_yaml_read_back
    board = first_board(top_labels: MARKUP.first(4), bottom_labels: ["no", "1:30", "~", "a: \\ #😀"])
    %w[board.json board.yml].each do |name|
      assert_empty amidakuji("show", "-", "-o", name, stdin: board.to_json)
      assert_equal [board, board.as_json], [Board.parse(read(name)), Psych.safe_load(read(name))]
    end
  end

  def test_a_file_is_replaced_whole_or_not_at_all
    File.chmod(0o640, write("board.txt", "old"))
    assert_complains("limit is 1 GiB", "show", "--width", "9", "--height", "1000000000", "-o", "board.txt")
    assert_complains("would be lost", "show", "board.txt", "-o", "./board.txt")
    assert_equal "old", read("board.txt")
    amidakuji("show", *BOARD, "-o", "board.txt")
    assert_equal [["board.txt"], Reference.picture(**FIRST), 0o640],
                 [Dir.children(folder), read("board.txt"), File.stat("#{folder}/board.txt").mode & 0o777]
  end

  def test_a_closed_pipe_ends_quietly
    out, err, = capture("sh", "-c", '"$@" show --width 9 --height 1000000 | head -n 1', "sh", *COMMAND)
    assert_equal ["1 2 3 4 5 6 7 8 9\n", ""], [out, err]
  end

  def test_text_is_utf8_in_any_locale
    out = amidakuji("solve", "-", "-q", "--start", "か\u3099", stdin: "が  b\n|---|", env: { "LC_ALL" => "C" })
    assert_equal "が -> 2\n", out
  end

  def test_playing_cards
    assert_match(/^1\.1\n.*^\.\.\.\nYou won!\n\z/m, amidakuji("cards", "010", "--play", stdin: "0\nx\n1\n2\n0\n"))
    assert_match(/^\.0\nYou are stuck/, amidakuji("cards", "11", "--play", stdin: "0\n"))
    assert_equal ["False\n", "no solution\n"], [amidakuji("cards", "11"), amidakuji("cards", "11", "--steps")]
  end
end
