# frozen_string_literal: true

require "objspace"
require_relative "../test_helper"

# The garbage collector, and memory that runs out. What could crash runs in a Ruby of its own.
class MemoryTest < TestCase
  SUPPORT = %w[entry_points memory].flat_map { ["-r", File.join(__dir__, "../support", _1)] }.freeze
  # A second arena would be reserved before the cap is set, and be spare room after it.
  ONE_ARENA = { "MALLOC_ARENA_MAX" => "1" }.freeze

  def test_compaction
    assert_equal "true", script(<<~RUBY, *SUPPORT)
      calls = EntryPoints.all
      expected = calls.map(&:run)
      GC.verify_compaction_references((RUBY_VERSION < "3.2" ? :double_heap : :expand_heap) => true, toward: :empty)
      compactor = Thread.new { 20.times { GC.compact && Thread.pass } }
      picture = Amidakuji::Board.random(width: 300, seed: 1).render(format: :unicode)
      print calls.map(&:run) == expected && Amidakuji::Board.parse(picture * 1).render(format: :unicode) == picture
      compactor.join
    RUBY
  end

  def test_the_gc_knows_what_a_board_holds
    board = Board.random(width: 1000, rungs: 100_000, seed: 1)
    assert_operator ObjectSpace.reachable_objects_from(board).sum { ObjectSpace.memsize_of(_1) }, :>, 1_600_000
  end

  def test_the_three_functions_allocate_only_their_result
    assert_equal "[0, 1, 1]", script(<<~RUBY)
      lines = #{SECOND[:horizontal_lines]}
      calls = [-> { Amidakuji.solve(width: 4, height: 5, horizontal_lines: lines, start_location: 1) },
               -> { Amidakuji.puzzle_as_string(width: 4, height: 5, horizontal_lines: lines) },
               -> { Amidakuji.solution_as_string(width: 4, height: 5, horizontal_lines: lines, start_location: 1) }]
      count = ->(call) { -GC.stat(:total_allocated_objects) + (call.call && GC.stat(:total_allocated_objects)) }
      print calls.map { |call| Array.new(3) { count.call(call) }.last }
    RUBY
  end

  def test_large_boards_are_collected_though_ruby_allocates_little
    linux_only
    assert_operator script(<<~RUBY, *SUPPORT).to_i, :<, 400_000_000
      board = Amidakuji::Board.random(width: 9, rungs: 250_000, seed: 1) # 4 MB
      print Memory.growth { 500.times { board.add_rung(1, 1) } }
    RUBY
  end

  def test_under_a_cap_what_is_past_a_limit_is_refused_as_such
    linux_only
    assert_equal ["Amidakuji::LimitError"] * 5, script(<<~RUBY, *SUPPORT).split
      include Amidakuji
      huge = Board.new(width: 10**7, height: 10**9, horizontal_lines: [])
      Memory.cap(16)
      puts Memory.outcomes(-> { huge.to_s }, -> { huge.path(1) }, -> { Board.random(width: 9, rungs: 10**8) },
                           -> { Board.for_destinations(9000.downto(1).to_a) }, -> { List.prizes("a*999999999") })
    RUBY
  end

  def test_under_a_cap_what_does_not_fit_raises
    linux_only
    assert_equal [*["NoMemoryError"] * 10, "Integer"], script(<<~RUBY, *SUPPORT, env: ONE_ARENA).split
      include Amidakuji
      wide, tall = [[10**7, 1], [2, 10**8]].map { |width, height| Board.new(width:, height:, horizontal_lines: []) }
      rungs, cards, picture = [[1, 1]] * (10**7), "1" * 10_000_001, "|-|\\n" * (10**7)
      labels, goals = ["a" * 200] * (10**6), (1..(2 * (10**6))).to_a
      Memory.cap(24)
      puts Memory.outcomes(-> { wide.destinations }, -> { wide.to_s }, -> { tall.to_s }, -> { tall.path(1) },
                           -> { Board.new(width: 9, height: 10**9, horizontal_lines: rungs) },
                           -> { Board.new(width: 10**6, height: 0, horizontal_lines: [], top_labels: labels) },
                           -> { Board.random(width: 9, rungs: 10**7) }, -> { Board.parse(picture) },
                           -> { Board.for_destinations(goals) }, -> { CardFlip.solve(cards) }, -> { tall.solve(1) })
    RUBY
  end

  def test_under_a_cap_a_few_bytes_that_ask_for_much_raise
    linux_only
    assert_equal ["NoMemoryError"] * 4, script(<<~RUBY, *SUPPORT, env: ONE_ARENA).split
      include Amidakuji
      board = Board.random(width: 9, rungs: 10**6, seed: 1)
      names, prizes = Array.new(5000, &:to_s), List.prizes("#{"a" * 200}*1000000")
      Memory.cap(24)
      puts Memory.outcomes(-> { board.as_json }, -> { Amidakuji.draw(names:, prizes:) },
                           -> { Amidakuji.draw(names:, exchange: true, sampling: :search) },
                           -> { Amidakuji.draw(names:, teams: 2, sampling: :search) })
    RUBY
  end

  private

  def linux_only = File.exist?("/proc/self/status") || skip("this reads /proc")
end
