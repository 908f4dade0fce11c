# frozen_string_literal: true

require "timeout"
require_relative "../test_helper"
require_relative "../support/long_work"

# Long work gives way to Timeout and Ctrl-C. How soon it does is in the benchmark, and
# ext/core/tests/all/cancelling.rs shows that it does at every stage.
class InterruptTest < TestCase
  HOOKS = Amidakuji.const_get(:Native)::Hooks
  YAML = "width: 2\nheight: 1\nhorizontalLines:\n#{"- [1, 1]\n" * 30_000}".freeze

  # An interrupt that only arrived after the work would leave no job cancelled. One may also fall
  # just between two jobs, so there are several tries, each a little later.
  def test_work_in_the_background_ends_early
    LongWork::IN_BACKGROUND.each do |name, prepare|
      work = prepare.call
      before = HOOKS.cancelled_jobs
      # The waits grow, since a slow machine takes long to read the arguments before the work begins.
      25.times { |try| interrupt(work) { sleep(0.01 * (1.25**try)) } if HOOKS.cancelled_jobs == before }
      assert_operator HOOKS.cancelled_jobs, :>, before, "#{name} ran to its end"
    end
  end

  # After a native method has returned, it is no longer in a backtrace.
  def test_work_in_batches_ends_inside_the_native_method
    LongWork::IN_BATCHES.each do |name, prepare|
      in_native = ->(frames) { frames&.first(2)&.map(&:base_label) == [name, name] }
      error = interrupt(prepare.call) { in_native.call(_1.backtrace_locations) }
      assert in_native.call(error.backtrace_locations), "#{name} ran to its end"
    end
  end

  def test_timeout_cancels_the_work
    before = HOOKS.cancelled_jobs
    3.times { assert_raises(Timeout::Error) { Timeout.timeout(0.01) { 100.times { Board.random(width: 1000) } } } }
    assert_operator HOOKS.cancelled_jobs, :>, before
  end

  def test_no_timeout_is_lost_in_yaml
    10.times { assert_raises(Timeout::Error) { Timeout.timeout(0.001) { 100.times { Board.parse(YAML) } } } }
  end

  def test_no_signal_is_lost_in_yaml
    write("board.yml", YAML)
    assert_equal "{SystemExit=>10,Interrupt=>10}", script(<<~RUBY).delete(" ")
      trap("TERM") { exit }
      yaml = File.read("board.yml")
      outcomes = (%w[TERM INT] * 10).map do |signal|
        Thread.new { sleep(0.02) && Process.kill(signal, $$) }
        20.times { Amidakuji::Board.parse(yaml) }
        :lost
      rescue SystemExit, Interrupt => e
        e.class
      end
      print outcomes.tally
    RUBY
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

  private

  # Interrupts the work once the block is true of its thread, which takes a turn for this one.
  def interrupt(work)
    worker = Thread.new { 100.times { work.call } }.tap { _1.report_on_exception = false }
    Thread.pass until !worker.alive? || yield(worker)
    worker.raise(Interrupt)
    assert_raises(Interrupt, "no other thread ran") { worker.join }
  end
end
