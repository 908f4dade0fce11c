# frozen_string_literal: true

require_relative "../test_helper"

# Boards and draws as Ruby values.
class ValueTest < TestCase
  def setup
    @board = first_board(top_labels: %w[Ann Bo 佐藤 Bo])
    room = play(Room.new(lines: 4), [2, 4])
    @values = [@board, Amidakuji.draw(names: %w[Ann Bo Cy], teams: 2), room, room.unfold.draw,
               SealedDraw.new(names: %w[Ann Bo])]
  end

  def test_copies_are_frozen_and_equal
    @values.each do |value|
      [value, value.dup, value.clone, Marshal.load(Marshal.dump(value))].each do |copy|
        assert_predicate copy, :frozen?
        assert Ractor.shareable?(copy)
        assert_equal [:found, value.to_json], [{ value => :found }[copy], copy.to_json]
      end
    end
  end

  def test_equality_is_by_content
    shuffled = Board.new(**FIRST, horizontal_lines: FIRST[:horizontal_lines].reverse * 50)
    assert_equal [first_board], [first_board, shuffled].uniq
    others = [@board, Board.new(**FIRST, height: 5), Board.new(**FIRST, width: 5), first_board.add_rung(1, 4), FIRST]
    others.each { |other| refute_equal first_board, other }
  end

  def test_pattern_matching
    assert((@board in { width: 4, top_labels: ["Ann", *], bottom_labels: nil }))
    refute((@board in { width: 5 }))
    assert((@values[1] in { results: [["Ann", /Team/], *], board: { width: 3 } }))
  end

  def test_inspect_is_short_and_keeps_the_secret
    assert_equal "#<Amidakuji::Board width=4 height=4 rungs=4>", @board.inspect
    @values.values_at(2, 4).each { refute_includes _1.inspect, _1.to_h[:secret] }
  end

  def test_later_changes_to_the_arguments_change_nothing
    rungs = [[1, 1]]
    names = [+"Ann", +"Bo"]
    values = [Board.new(width: 2, height: 1, horizontal_lines: rungs, top_labels: names),
              Amidakuji.draw(names:, seed: names[0]), SealedDraw.new(names:, blank: names[1])]
    before = values.map(&:to_json)
    [*rungs, *names, rungs, names].each(&:clear)
    assert_equal before, values.map(&:to_json)
  end

  def test_only_and_except
    sealed = @values.last
    refute_includes sealed.to_json(except: :secret), sealed.to_h[:secret]
    assert_equal [%w[width horizontalLines], %w[seed], [], %w[seed], %w[names]],
                 @values.map { _1.as_json(only: [:width, :horizontal_lines, "seed", :names]).keys }
  end

  def test_a_draw_of_every_kind_survives_the_dump_of_version_one
    [{}, { teams: 3 }, { exchange: true }, { prizes: %w[a b] }, { prizes: %w[a], blank: "" },
     { prizes: %w[a], blank: "none" }, { prizes: people(9) }].each do |kind|
      draw = Amidakuji.draw(names: people(7), **kind)
      loaded = Draw.allocate.send(:marshal_load, [1, draw.seed, draw.board, draw.board])
      assert_equal [draw, draw.render(hide: true)], [loaded, loaded.render(hide: true)]
    end
  end

  def test_round_trips
    assert_equal [@board] * 3, [Board.new(**@board.to_h), Board.parse(@board.to_json), Board.parse(@board.to_yaml)]
    assert_equal({ "board" => JSON.parse(@board.to_json) }, JSON.parse(JSON.pretty_generate(board: @board)))
    assert_equal @values[1].board, Board.parse(@values[1].to_json)
  end
end
