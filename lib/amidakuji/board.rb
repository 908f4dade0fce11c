# frozen_string_literal: true

require_relative "board_file"
require_relative "native"
require_relative "seed"
require_relative "value"

module Amidakuji
  # A board: frozen, and equal to any other with the same size, rungs and labels.
  class Board
    include Value

    class << self
      # Reads a picture, YAML or JSON.
      def parse(text) = BoardFile.parse(text).board

      def load(path, encoding: nil) = BoardFile.load(path, encoding:).board

      # The board with the fewest rungs on which line 1 ends at `destinations[0]`, and so on.
      def for_destinations(destinations) = wrap(Native.board_design(destinations))

      # A fair board, or with `rungs` a traditional one, where each rung picks a gap at random.
      def random(width:, rungs: nil, seed: nil)
        seed = Seed.text(seed)
        wrap(nil.equal?(rungs) ? Native.board_fair(width, seed) : Native.board_traditional(width, rungs, seed))
      end

      private

      def wrap(handle) = allocate.__send__(:hold, handle)
    end

    def initialize(width:, height:, horizontal_lines:, top_labels: nil, bottom_labels: nil)
      restore(width, height, horizontal_lines, top_labels, bottom_labels)
    end

    def width = Native.board_width(@handle)
    def height = Native.board_height(@handle)
    def top_labels = Native.board_top_labels(@handle)
    def bottom_labels = Native.board_bottom_labels(@handle)

    # Each rung as `[line, row]`, row by row.
    def horizontal_lines = Native.board_rungs(@handle)

    def solve(start) = Native.board_solve(@handle, start)
    def start_for(goal) = Native.board_start_for(@handle, goal)

    # Element `i` is where line `i + 1` ends, on `repeat` copies of the board stacked.
    def destinations(repeat: 1) = Native.board_destinations(@handle, repeat)

    # The line after each row, beginning with `start`.
    def path(start) = Native.board_path(@handle, start)

    def add_rung(line, row) = self.class.__send__(:wrap, Native.board_add_rung(@handle, line, row))

    # A picture as :ascii, :unicode, :svg or :html. docs/ruby.md explains the keywords.
    def render(format: :ascii, start: nil, hide: false, color: false, columns: nil, marks: nil)
      Native.board_render(@handle, format, start, hide, color, columns, marks)
    end

    def to_s = render

    # Text pictures of the path from `start`, with one more mark in each.
    def frames(start, format: :ascii, color: false, columns: nil, &block)
      solve(start)
      count = [Native.board_marks(@handle, start, false, color, columns, nil), 1].max
      frames = Enumerator.new(count) do |yielder|
        1.upto(count) { |marks| yielder << render(format:, start:, color:, columns:, marks:) }
      end
      block ? tap { frames.each(&block) } : frames
    end

    # The keywords that `new` takes.
    def to_h = deconstruct_keys(nil).compact

    def deconstruct_keys(keys)
      known = BoardFile::BOARD_KEYS.keys
      (keys ? known & keys : known).to_h { |key| [key, public_send(key)] }
    end

    # What a board file holds.
    def as_json(*) = to_h.transform_keys(BoardFile::BOARD_KEYS)

    def ==(other) = Board === other && Native.board_equal(@handle, other.handle)
    def hash = Native.board_hash(@handle)

    def inspect
      return "#<#{self.class} uninitialized>" unless @handle

      "#<#{self.class} width=#{width} height=#{height} rungs=#{Native.board_rung_count(@handle)}>"
    end

    protected

    attr_reader :handle

    private

    def state = [width, height, horizontal_lines, top_labels, bottom_labels]
    def restore(*state) = hold(Native.board_new(*state))

    def hold(handle)
      @handle = handle
      freeze
    end
  end
end
