# frozen_string_literal: true

require "ripper"
require_relative "../test_helper"
require_relative "../support/entry_points"

# Threads, Ractors and fork.
class ConcurrencyTest < TestCase
  ENTRY_POINTS = ["-r", File.join(__dir__, "../support/entry_points")].freeze

  def test_the_list_of_entry_points_is_complete
    listed = EntryPoints.all.map { |call| [call.receiver.then { Module === _1 ? _1 : _1.class }, call.name] }
    owners = [Amidakuji, CardFlip, List, Board, Draw, SealedDraw, Roster, PastResults, Verification, Room]
    defined = owners.flat_map { |one| [one].product(one.singleton_methods(false) + one.public_instance_methods(false)) }
    # No two seeds could be compared, a PDF needs another program, and only the command line has a native roster.
    assert_equal [[Amidakuji, :new_seed], [Draw, :slip_sheet], [Roster, :from_native]], defined - listed
  end

  def test_eight_threads
    expected = EntryPoints.results
    threads = Array.new(8) { Thread.new { Array.new(20) { EntryPoints.results.tap { Thread.pass } }.uniq } }
    threads.each { |thread| assert_equal [expected], thread.value }
  end

  def test_ractors
    assert_equal "true", script(<<~RUBY, *ENTRY_POINTS)
      values = [Amidakuji::Board.random(width: 200), Amidakuji.draw(names: %w[a b])]
      ractors = Array.new(4) { Ractor.new(*values) { |*shared| [EntryPoints.results, shared.map(&:to_s)] } }
      results = ractors.map { _1.respond_to?(:value) ? _1.value : _1.take }
      print results.uniq == [[EntryPoints.results, values.map(&:to_s)]]
    RUBY
  end

  # Two Ractors that load a file at once crash Ruby 3.1, but too seldom for the test above to show it.
  def test_no_call_makes_ruby_load_a_file
    boards = %w[UTF-8 UTF-16LE UTF-16BE UTF-32LE UTF-32BE].map { write(_1, "\uFEFFa b\r\n|-|".encode(_1)) }
    assert_equal "[]", script(<<~RUBY, *ENTRY_POINTS)
      loaded = $LOADED_FEATURES.dup
      EntryPoints.results
      #{boards}.each { Amidakuji::Board.load(_1) }
      print $LOADED_FEATURES - loaded
    RUBY
  end

  # Ruby 3.1 recompiles any other regexp for UTF-8 text with no lock, and two Ractors then free it twice.
  def test_the_regexps_that_ractors_share_are_fixed_to_utf8
    files = Dir["#{ROOT}/lib/amidakuji/**/*.rb"].grep_v(%r{/amidakuji/(cli|native)[./]})
    endings = files.flat_map do |file|
      Ripper.lex(File.read(file, encoding: "UTF-8")).filter_map do |(line, _), kind, text|
        "#{file}:#{line}: #{text}" if kind == :on_regexp_end
      end
    end
    refute_empty endings
    assert_empty endings.grep_v(/u[a-z]*\z/)
  end

  def test_fork
    parent, child = script(<<~RUBY, *ENTRY_POINTS).lines.map(&:split)
      Amidakuji.draw(names: ["a"] * 200)
      before = EntryPoints.results
      child = fork
      Process.wait(child) if child
      puts "\#{EntryPoints.results == before} \#{Amidakuji.draw(names: ["a"] * 200).board.destinations.join(",")}"
    RUBY
    assert_equal %w[true true], [parent[0], child[0]]
    refute_equal parent[1], child[1]
  end

  def test_a_child_that_a_trap_forks_during_long_work_raises
    assert_equal "child: ThreadError\nparent: Amidakuji::Board\n", script(<<~RUBY)
      child = false
      trap("USR1") { child = fork }
      main = Thread.current
      Thread.new do
        Thread.pass until main.backtrace(0, 1).first.include?("fair")
        Process.kill("USR1", $$)
      end
      outcome = nil
      outcome = (Amidakuji::Board.random(width: 1000) rescue $!) while child == false
      Process.wait(child) if child
      puts "\#{child ? "parent" : "child"}: \#{outcome.class}"
    RUBY
  end

  def test_another_thread_may_clear_the_arguments
    rungs = []
    cards = +""
    meddler = Thread.new { loop { [rungs, cards].each(&:clear) && Thread.pass } }
    5.times do
      board = Board.new(width: 3, height: 1, horizontal_lines: rungs.fill([1, 1], 0, 5_000_000))
      assert_includes [[], [[1, 1]]], board.horizontal_lines
      assert_includes [[], [19_999_999]], CardFlip.safe_moves(cards.replace("#{"0" * 19_999_999}1"))
    end
  ensure
    meddler.kill
  end

  # Interning a frozen String moves its bytes, and the collector then frees the old ones.
  def test_another_thread_may_intern_a_frozen_argument
    assert_equal "[[0], [0], [0]]", script(<<~RUBY)
      print(Array.new(3) do |round|
        cards = ("1" + "0" * (100_000_000 + round)).dup.freeze
        worker = Thread.new { Amidakuji::CardFlip.safe_moves(cards) }
        Thread.pass until !worker.alive? || worker.backtrace(0, 1)&.first&.include?("safe_moves")
        -cards
        GC.start
        worker.value
      end)
    RUBY
  end
end
