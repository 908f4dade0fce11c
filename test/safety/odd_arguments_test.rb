# frozen_string_literal: true

require_relative "../test_helper"
require_relative "../support/entry_points"

# Whatever a caller passes, the worst that follows is an exception.
class OddArgumentsTest < TestCase
  Sprung = Class.new(StandardError)
  # What Ruby's own Marshal raises for damage.
  MARSHAL_ERRORS = [ArgumentError, RuntimeError].freeze

  # The gem must never call these, which could also change the array that is being read.
  module Trap
    %i[to_int to_i to_ary to_a to_str to_s inspect each size].each { |name| define_method(name) { |*| raise Sprung } }
  end

  TrapObject = Class.new { include Trap }
  TrapArray = Class.new(Array) { include Trap }
  TrapString = Class.new(String) { include Trap }

  def test_subclasses_are_read_as_plain_values
    calls.each do |call|
      call.with_each_argument_replaced { subclassed(_1) }.each { |odd| assert_equal [call.run], [odd.run], call.name }
    end
  end

  def test_odd_values_in_every_place
    calls.product(odd_values) do |call, value|
      call.with_each_argument_replaced { value }.each { |odd| assert_survives(odd.name) { odd.run } }
    end
  end

  def test_objects_that_were_only_allocated
    EntryPoints.all.select { _1.receiver.respond_to?(:as_json) }.each do |call|
      call.receiver = call.receiver.class.allocate
      next assert_match(/uninitialized/, call.run) if call.name == :inspect

      assert_refused(TypeError, /uninitialized|must be a Draw/) { call.run } unless call.name == :dup
    end
    assert_raises(TypeError) { first_board.instance_variable_get(:@native).class.allocate }
  end

  def test_truncated_and_altered_dumps
    dump = Marshal.dump([first_board(top_labels: %w[a b c d]), Amidakuji.draw(names: %w[a b], seed: 1)])
    (2...dump.size).each do |at|
      assert_raises(ArgumentError, TypeError) { Marshal.load(dump[0, at]) }
      ["\0", "\x07", "0"].each do |byte|
        altered = dump.dup.tap { _1[at] = byte }
        assert_survives(at, *MARSHAL_ERRORS) { Marshal.load(altered).inspect }
      end
    end
  end

  def test_a_dump_is_checked_like_any_other_input
    dump = Marshal.dump(Board.new(width: 9, height: 1, horizontal_lines: [[8, 1]]))
    assert_refused(BoardError, /width 3 has rungs/) { Marshal.load(dump.sub("i\x0e", "i\x08")) }
    assert_refused(ParseError, /newer amidakuji/) { Marshal.load(dump.sub("i\x06", "i\x07")) }
  end

  def test_a_huge_number_is_not_spelled_out
    assert_refused(BoardError, /start is a number of over 38 digits/) { first_board.solve(1 << 30_000_000) }
    assert_refused(BoardError, /a negative number of over 38/) { first_board.solve(-(1 << 30_000_000)) }
  end

  def test_invalid_encodings
    assert_refused(DrawError, "names[0] is not valid UTF-8 at byte 1") { Amidakuji.draw(names: ["a\xff"]) }
    assert_refused(DrawError, /not valid in its encoding/) { Amidakuji.draw(names: [encoded("\x81", "cp932")]) }
    assert_equal [%w[佐藤 1]], Amidakuji.draw(names: ["佐藤".encode("cp932")]).results
  end

  def test_a_panic_can_be_rescued
    assert_equal ["this is a bug in amidakuji: a rehearsal"] * 2, script(<<~RUBY).lines(chomp: true)
      [false, true].each do |in_background|
        Amidakuji.const_get(:Native)::Hooks.rehearse_panic(in_background)
      rescue => e
        puts e.message
      end
    RUBY
  end

  private

  # These two hand their argument to Ruby's own File and Array, which do convert it.
  def calls = EntryPoints.all.reject { %i[load deconstruct_keys].include?(_1.name) }

  def encoded(bytes, encoding) = String.new(bytes, encoding:)

  def subclassed(value)
    return TrapString.new(value) if String === value

    Array === value ? TrapArray.new(value.map { subclassed(_1) }) : value
  end

  def odd_values
    texts = ["", "\xff", "\xff".b, "\0", "01".encode("UTF-16LE"), encoded("\x81", "cp932"),
             encoded("a", "UTF-7"), encoded("a", "UTF-32BE")]
    values = [nil, true, 0, -1, 2**62, 10**30, -(10**60), 1.5, Float::NAN, :a, "\xff".b.to_sym, {}, 1..2, *texts,
              TrapObject.new, BasicObject.new, Board.allocate, [].tap { _1 << _1 << _1 }]
    values + values.flat_map { |value| [[value], [value] * 3, [[1, value]]] }
  end

  def assert_survives(place, *also)
    yield
  rescue TypeError, Error, *also => e
    assert_predicate e.message, :valid_encoding?, place
  end
end
