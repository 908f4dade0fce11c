# frozen_string_literal: true

require_relative "../test_helper"

# The checks of memory that take minutes. Each has a Ruby of its own, so they run side by side.
class MemorySoakTest < TestCase
  parallelize_me!

  SUPPORT = %w[entry_points memory].flat_map { ["-r", File.join(__dir__, "../support", _1)] }.freeze

  def test_gc_stress
    assert_equal "true", script(<<~RUBY, *SUPPORT)
      calls = EntryPoints.all
      expected = calls.map(&:run)
      GC.stress = true
      results = calls.map(&:run)
      GC.stress = false
      print results == expected
    RUBY
  end

  def test_resident_memory_stays_flat_over_a_million_calls
    skip "it reads /proc" unless RUBY_PLATFORM.include?("linux")

    # A leak of the smallest allocation in one call of ten would be 3 MB. Left to choose when to
    # collect, Ruby can grow its own heap by as much.
    assert_operator script(<<~RUBY, *SUPPORT).to_i, :<, 3_000_000
      good = EntryPoints.all.reject { _1.receiver == Amidakuji::Board && _1.name != :new }.reject { _1.name == :load }
      bad = good.flat_map { |call| call.with_each_argument_replaced { Array === _1 ? [*_1, -1] : -1 } }
      calls = (good + bad).cycle.first(100_000)
      round = -> { calls.each_slice(5000) { |some| some.each { |call| call.run rescue nil } && GC.start } }
      2.times { round.call }
      print Memory.growth { 10.times { round.call } }
    RUBY
  end
end
