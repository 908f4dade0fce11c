# frozen_string_literal: true

require "timeout"
require_relative "../test/support/memory"

# Times rivals in turn, round after round, so that a noisy moment falls on all of them alike.
module Stopwatch
  ROUNDS = 15
  SECONDS_A_ROUND = 0.04

  module_function

  # The median seconds for one call of each job, less those for a job that does nothing.
  def race(*jobs)
    counts = [-> {}, *jobs].to_h { |job| [job, calls_a_round(job)] }
    idle, *busy = medians(Array.new(ROUNDS) { counts.map { |job, count| time(job, count) } })
    busy.map { |seconds| seconds - idle }
  end

  # The median seconds and peak megabytes of each job in a new process, whose memory is all fresh.
  def first_calls(*jobs)
    rounds = Array.new(ROUNDS) { jobs.map { |job| IO.popen("-") { _1 ? _1.read.split.map(&:to_f) : report(job) } } }
    rounds.transpose.map { |calls| medians(calls) }
  end

  def report(job)
    GC.disable
    Array.new(4000) { "." * 100_000 } # Uses up what the allocator had spare.
    started = now
    bytes = Memory.peak(&job)
    puts now - started, (bytes / 1e6).round(1)
  end

  def medians(rounds) = rounds.transpose.map { |figures| figures.sort[ROUNDS / 2] }

  # Finding it also warms up the JIT.
  def calls_a_round(job)
    count = 1
    count *= 2 while time(job, count) * count < SECONDS_A_ROUND
    count
  end

  def time(job, count)
    GC.start(full_mark: false)
    done = 0
    started = now
    job.call while (done += 1) <= count
    (now - started) / count
  end

  # How long after a Timeout of `seconds` the job gives way.
  def lateness(job, seconds)
    GC.start
    started = now
    Timeout.timeout(seconds) { loop(&job) }
  rescue Timeout::Error
    now - started - seconds
  end

  def now = Process.clock_gettime(Process::CLOCK_MONOTONIC)

  def show(seconds)
    unit, scale = { "ns" => 1e9, "us" => 1e6, "ms" => 1e3, "s" => 1 }.find { |_, per| seconds * per < 1000 }
    "#{format("%.3g", seconds * scale)} #{unit}"
  end
end
