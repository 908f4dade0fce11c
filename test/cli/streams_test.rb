# frozen_string_literal: true

require_relative "../test_helper"

# Files, pipes and exit statuses.
class StreamsTest < TestCase
  SWAP = "1 2\n|-|\n1 2\n"

  def test_processes_that_write_to_one_file_at_once_each_keep_their_record
    amidakuji(*%w[draw --numbers 1-35 --seed warm -o warm.json])
    start, starter = IO.pipe
    children = (1..8).map do |seed|
      fork do
        starter.close
        start.read
        exit!(run_command(*%W[draw --numbers 1-35 --seed #{seed} -o same.json]).last)
      end
    end
    starter.close
    assert(children.all? { Process.wait2(_1).last.success? })
    assert_equal [*"1".."8"], Dir["#{folder}/same*.json"].map { JSON.parse(File.read(_1))["seed"] }.sort
  end

  def test_a_file_is_replaced_whole_or_not_at_all
    File.chmod(0o640, write("board.txt", "old"))
    assert_complains("limit is 1 GiB", "show", "--width", "9", "--height", "1000000000", "-o", "board.txt")
    assert_complains("would be lost", "show", "board.txt", "-o", "./board.txt")
    assert_equal "old", read("board.txt")
    amidakuji("design", "2", "1", "-o", "board.txt")
    assert_equal [["board.txt"], SWAP, 0o640],
                 [Dir.children(folder), read("board.txt"), File.stat("#{folder}/board.txt").mode & 0o777]
  end

  def test_what_the_shell_appends_to_is_kept
    ["/dev/stdout >> log", "/dev/stderr 2>> log", "/dev/fd/3 3>> log", "log >> log"].each do |target|
      write("log", "old\n")
      assert_equal [["", "", 0], "old\n#{SWAP}"], [shell("amidakuji design 2 1 -o #{target}"), read("log")], target
    end
  end

  def test_a_file_on_standard_input_is_an_input_too
    amidakuji("seal", "--names", "a,b", "-o", "s.json")
    sealed = read("s.json")
    ["reveal - word", "show -", "draw --names-file -"].each do |command|
      _, err, status = shell("amidakuji #{command} -o s.json < s.json")
      assert_equal [2, sealed], [status, read("s.json")]
      assert_includes err, "would be lost"
    end
  end

  def test_a_closed_pipe_ends_quietly
    assert_equal ["1 2 3 4 5 6 7 8 9\n", "", 0], shell("amidakuji show --width 9 --height 1000000 | head -n 1")
  end

  def test_a_lost_message_changes_no_status
    amidakuji("seal", "--names", "a,b", "-o", "s.json")
    lost = File.exist?("/dev/full") ? ["2>&-", "2>/dev/full"] : ["2>&-"]
    lost.product([["random --width 2", 0], ["reveal s.json --fingerprint #{"0" * 64}", 1],
                  ["nonsense", 2]]) do |sink, (line, status)|
      assert_equal status, shell("amidakuji #{line} #{sink}").last, "#{line} #{sink}"
    end
  end

  def test_a_bug_is_not_a_failed_check
    ["Amidakuji.const_get(:Native)::Hooks.rehearse_panic(false)", "nil.length"].each do |bug|
      write("bug.rb",
            %(require "#{ROOT}/lib/amidakuji"; Amidakuji::CardFlip.define_singleton_method(:solvable?) { |_| #{bug} }))
      _, err, status = capture(COMMAND.first, "-r./bug", COMMAND.last, "cards", "1")
      assert_equal 70, status
      assert_includes err, "amidakuji: this is a bug in amidakuji"
    end
  end
end
