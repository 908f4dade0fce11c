# frozen_string_literal: true

require "io/console"
require "io/wait"
require "pty"
require_relative "../test_helper"

# The command line on a real pseudo-terminal.
class TerminalTest < TestCase
  SOLVE = ["solve", "--width", "4", "--height", "4", "--lines", FIRST[:horizontal_lines].to_json, "--start", "1"].freeze
  ANSWER = "#{Reference.picture(1, **FIRST).upcase}1 -> 4\n".freeze
  HIDE_CURSOR = "\e[?25l"
  SHOW_CURSOR = "\e[?25h"
  FIRST_FRAME = "\e[2K"

  Session = Struct.new(:text, :status, :echo) do
    def frames = text.scan(/\e\[\d+A/).size
    def last_screen = text.split(SHOW_CURSOR).last.gsub(/\e\[[\d;]*m/, "")
  end

  def test_colour
    assert_includes on_terminal(*SOLVE).text, "\e[1;31mXXX\e[0m"
    assert_includes on_terminal(*SOLVE, "--format", "unicode").text, "\e[1;31m┡━┪\e[0m"
    assert_includes on_terminal("odds", "--width", "3", "--rungs", "1").text, ";48;5;"
    assert_equal ANSWER, on_terminal(*SOLVE, "--no-color").text
    assert_equal ANSWER, on_terminal(*SOLVE, env: { "NO_COLOR" => "1" }).text
    assert_includes amidakuji(*SOLVE, "--color"), "\e[1;31m"
  end

  def test_the_path_is_walked_in_place
    session = on_terminal(*SOLVE, "--animate", "--no-color")
    marks = session.text.split(/\e\[\d+A/).map { _1.count("X") }
    assert_equal (1..10).to_a, marks.uniq - [0]
    assert_equal [0, ANSWER], [session.status, session.last_screen]
  end

  def test_enter_skips_to_the_end
    draw = ["draw", "--names", people(30).join(","), "--seed", "1"]
    session = on_terminal(*draw, "--animate", size: [50, 120], keys: { FIRST_FRAME => "\n" })
    assert_includes 1..29, session.frames
    final = on_terminal(*draw, size: [50, 120]).text.sub(/\ANames: .*\n/, "")
    assert_equal [0, final], [session.status, session.last_screen]
  end

  def test_ctrl_c_restores_the_terminal
    session = on_terminal(*SOLVE, "--animate", keys: { FIRST_FRAME => "\x03" })
    assert_equal [130, true], [session.status, session.echo]
    assert_operator session.text.rindex(SHOW_CURSOR), :>, session.text.rindex(HIDE_CURSOR)
    refute_match(/Interrupt|1 -> 4/, session.text)
  end

  def test_without_room_or_a_terminal_there_is_only_the_final_picture
    assert_equal ANSWER, on_terminal(*SOLVE, "--animate", "--no-color", size: [6, 80]).text
    assert_equal ANSWER, amidakuji(*SOLVE, "--animate")
  end

  def test_the_game_animates
    session = on_terminal(size: [50, 120], keys: { "Choose a start" => "1\n", FIRST_FRAME => "\n" })
    assert_includes session.text, HIDE_CURSOR
    assert_match(/^1 -> \d+\n\z/, session.last_screen)
  end

  def test_labels_fit_the_window
    draw = ["draw", "--names", people(12).join(",")]
    assert_equal [true, false], [80, 200].map { on_terminal(*draw, size: [24, _1]).text.include?("Top:") }
  end

  private

  # Types each of `keys` once its cue has been printed.
  def on_terminal(*arguments, size: [24, 80], env: {}, keys: {})
    env = { "TERM" => "xterm", "NO_COLOR" => nil, **env }
    resize = ["sh", "-c", "stty rows #{size[0]} cols #{size[1]}; exec \"$@\"", "sh"]
    screen, keyboard, pid = PTY.spawn(env, *resize, *COMMAND, *arguments)
    text = converse(screen, keyboard, keys).force_encoding("UTF-8").delete("\r")
    Session.new(text, Process.wait2(pid).last.exitstatus, keyboard.echo?)
  ensure
    [screen, keyboard].compact.each(&:close)
  end

  def converse(screen, keyboard, keys)
    text = String.new
    while screen.wait_readable(60)
      text << screen.readpartial(4096)
      keys.reject! { |cue, key| text.include?(cue) && keyboard.write(key) }
    end
    flunk "the command hangs after #{text.inspect}"
  rescue Errno::EIO, EOFError
    text
  end
end
