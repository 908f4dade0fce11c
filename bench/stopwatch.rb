# frozen_string_literal: true

require "timeout"

# Times rivals in turn, round after round, so that a noisy moment falls on all of them alike.
module Stopwatch
  ROUNDS = 15
  SECONDS_A_ROUND = 0.04

  module_function

  # The median seconds for one call of each job.
  def race(*jobs)
    counts = jobs.map { |job| calls_a_round(job) }
    rounds = Array.new(ROUNDS) { jobs.zip(counts).map { |job, count| time(job, count) } }
    rounds.transpose.map { |times| times.sort[ROUNDS / 2] }
  end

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
