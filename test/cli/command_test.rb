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
    ["show", *BOARD, "-o", "board.gif"] => "board.gif has an unsuitable ending",
    ["show", *BOARD, "-o", "none/board.svg"] => "none/board.svg cannot be written",
    %w[design 1 3] => "2 is missing",
    %w[cards 012] => "at index 2",
    %w[odds --width 5] => "--rungs is missing"
  }.freeze

  def test_the_game_asks_until_it_gets_a_start
    out, err, status = run_command(stdin: "one\n0\n 1\n")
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
    amidakuji("draw", "--names", "Ann,Bo,Cy", "-o", "record.json")
    commands = amidakuji("--help").scan(/^  (\w+)  /).flatten
    assert_equal 12, commands.size
    (commands - %w[serve]).each do |command| # test/served runs that one.
      examples = amidakuji(command, "--help").scan(/^  amidakuji (#{command} .*)/).flatten
      refute_empty examples
      examples.each { |example| amidakuji(*example.shellsplit) }
    end
  end

  def test_help_has_a_commands_own_flags_under_headings
    groups = amidakuji("draw", "--help").split("\n\n").drop(3)
    assert_operator groups.map { _1.lines.size }.max, :<, 15
    assert_match(/\AA series:\n.*--after .*--\[no-\]earlier-rules /m, groups.grep(/--rounds/).first)
    refute_match(/--\S*_/, groups.join)
    refute_match(/--slips|--view|--history|--disclose/, amidakuji("solve", "--help"))
    assert_complains("invalid option: --slips", "solve", *BOARD, "--slips", "slips")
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

  def test_text_is_utf8_in_any_locale
    out = output_of(*COMMAND, "solve", "-", "-q", "--start", "か\u3099", stdin: "が  b\n|---|", env: { "LC_ALL" => "C" })
    assert_equal "が -> 2\n", out
  end

  def test_a_flag_is_no_value_unless_it_is_joined_on
    { %w[--seed --quiet] => "--seed", %w[--prizes --exchange] => "--prizes", %w[--see -q] => "--seed",
      %w[--seed --format=json] => "--seed", %w[-o --hide] => "--output" }.each do |flags, flag|
      assert_complains("#{flag} needs a value, but #{flags.last} follows it", "draw", "--names", "a,b", *flags)
    end
    out = amidakuji("draw", "--names", "a,b", "--prizes", "x", "--blank", "-", "--seed=--quiet", "-q")
    assert_match(/ -> -\n.*^Seed: --quiet$/m, out)
  end

  def test_help_offers_only_the_formats_that_a_command_takes
    formats = ->(command) { amidakuji(command, "--help")[/--format FORMAT +(.+)/, 1].split(", ") }
    assert_equal %w[ascii unicode svg json yaml], formats.call("odds")
    assert_equal %w[ascii unicode svg html png pdf json yaml csv xlsx ics], formats.call("show")
    (formats.call("show") - %w[png pdf csv xlsx ics]).each do |format|
      refute_empty amidakuji("show", *BOARD, "--format", format)
    end
  end

  def test_a_small_chance_is_still_a_number_in_yaml
    odds = Psych.safe_load(amidakuji("odds", "--width", "11", "--rungs", "11", "--format", "yaml"))["odds"]
    assert_equal [Float], odds.flatten.map(&:class).uniq
    assert_in_epsilon 9e-10, odds.first.last # Ten rungs in their order, and a spare one that passes them by.
  end

  def test_there_is_one_writer_of_yaml
    assert_equal first_board.to_yaml, "---\n#{amidakuji("show", *BOARD, "--format", "yaml")}"
  end

  def test_text_that_touches_the_rows_is_never_dropped_in_silence
    _, err, = run_command("show", "-", stdin: "Who cooks?\n|---|   |\n  *\n")
    assert_equal [["1", "Who cooks?"], ["3", "*"]], err.scan(/^standard input: line (\d) is ignored, since "(.*)"/)
    assert_empty run_command("show", "-", stdin: "Who cooks?\n\n1   2   3\n|---|   |\n    *\n")[1]
  end

  def test_equal_labels_on_a_stacked_board
    picture = first_board(bottom_labels: %w[a b a b]).to_s
    assert_equal "1 -> a\n4 -> a\n", amidakuji("solve", "-", "--goal", "a", "--repeat", "2", "-q", stdin: picture)
  end

  def test_the_game_deals_no_board_without_rungs
    bare = PuzzleReader.new.puzzles.select { _1.horizontal_lines.empty? }.map(&:number)
    refute_empty bare
    assert_empty Array.new(100) { amidakuji[/\APuzzle (.+)/, 1] } & bare
  end
end
