# frozen_string_literal: true

require "ripper"
require "timeout"
require_relative "../test_helper"
require_relative "../support/entry_points"
require_relative "../support/long_work"

# Threads, Ractors, fork and interrupts. How soon an interrupt arrives is in the benchmark.
class ConcurrencyTest < TestCase
  ENTRY_POINTS = ["-r", File.join(__dir__, "../support/entry_points")].freeze

  def test_the_list_of_entry_points_is_complete
    listed = EntryPoints.all.map { |call| [call.receiver.then { Module === _1 ? _1 : _1.class }, call.name] }
    defined = [Amidakuji, CardFlip, List, Board, Draw, SealedDraw].flat_map do |owner|
      [owner].product(owner.singleton_methods(false) + owner.public_instance_methods(false))
    end
    assert_equal [[Amidakuji, :new_seed]], defined - listed # No two seeds could be compared.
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

  def test_long_work_lets_other_threads_run_and_can_be_interrupted
    LongWork::CALLS.each do |function, prepare|
      work = prepare.call
      worker = Thread.new { 20.times { work.call } }.tap { _1.report_on_exception = false }
      Thread.pass until !worker.alive? || worker.backtrace(0, 1)&.first&.include?(function.name)
      worker.raise(Interrupt)
      assert_raises(Interrupt, "no other thread ran during #{function}") { worker.join }
    end
  end

  def test_timeout
    assert_raises(Timeout::Error) { Timeout.timeout(0.01) { loop(&LongWork::CALLS[:draw_run].call) } }
  end

  def test_no_interrupt_is_lost_in_yaml
    yaml = "width: 2\nheight: 1\nhorizontalLines:\n#{"- [1, 1]\n" * 30_000}"
    10.times { assert_raises(Timeout::Error) { Timeout.timeout(0.001) { 100.times { Board.parse(yaml) } } } }
  end

  def test_yaml_respects_a_caller_who_defers_interrupts
    board = nil
    assert_raises(Interrupt) do
      Thread.handle_interrupt(Interrupt => :never) do
        Thread.current.raise(Interrupt)
        board = Board.parse(first_board.to_yaml)
      end
    end
    assert_equal first_board, board
  end

  def test_a_signal_that_raises_nothing_does_not_spoil_the_work
    assert_equal "true", script(<<~RUBY)
      work = -> { Amidakuji::Board.random(width: 300, seed: 1) }
      expected = work.call
      trap("USR1") { nil }
      Thread.new { loop { Process.kill("USR1", $$) && sleep(0.005) } }
      print work.call == expected
    RUBY
  end

  def test_another_thread_may_change_the_arguments
    rungs = []
    cards = +""
    meddler = Thread.new { loop { [rungs, cards].each(&:clear) && Thread.pass } }
    5.times do
      assert_includes [1, 2], Amidakuji.solve(width: 2, height: 1, start_location: 1,
                                              horizontal_lines: rungs.fill([1, 1], 0, 5_000_000))
      assert_includes [true, false], CardFlip.flip_cards(cards.replace("1" * 20_000_000))
    end
  ensure
    meddler.kill
  end
end
