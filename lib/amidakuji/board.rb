# frozen_string_literal: true

require_relative "converter"
require_relative "files/document"
require_relative "native"
require_relative "seed"
require_relative "value"

module Amidakuji
  # A board: frozen, and equal to any other with the same size, rungs and labels.
  class Board
    include Value

    # The formats that #render takes.
    FORMATS = Native::Board.formats.map(&:to_sym).freeze

    class << self
      # Reads a picture, YAML or JSON, or the Hash of either.
      def parse(text) = read(Hash === text ? text : TextFile.decode(text))

      # Reads a file. +encoding+ names a legacy one, such as "cp932".
      def load(path, encoding: nil) = TextFile.read(path, encoding:) { |text| read(text) }

      # The board with the fewest rungs on which line 1 ends at <tt>destinations[0]</tt>, and so on.
      def for_destinations(destinations) = from_native(Native::Board.design(destinations))

      # A fair board, or with +rungs+ a traditional one, where each rung picks a gap at random.
      def random(width:, rungs: nil, seed: nil)
        seed = Seed.text(seed)
        from_native(nil.equal?(rungs) ? Native::Board.fair(width, seed) : Native::Board.traditional(width, rungs, seed))
      end

      private

      def read(source) = from_native(Document.board(source) { |data| [Native::Board.read(data)] }.first)
    end

    # Each of +horizontal_lines+ is a rung, as <tt>[line, row]</tt>. The labels are one String a line.
    def initialize(width:, height:, horizontal_lines:, top_labels: nil, bottom_labels: nil)
      hold(Native::Board.new(width, height, horizontal_lines, top_labels, bottom_labels))
    end

    # The number of lines.
    def width = native.width

    # The number of rows.
    def height = native.height

    # Each rung as <tt>[line, row]</tt>, row by row.
    def horizontal_lines = native.rungs

    # The label above each line, or nil.
    def top_labels = native.top_labels

    # The label below each line, or nil.
    def bottom_labels = native.bottom_labels

    # The line on which the path from +start+ ends.
    def solve(start) = native.solve(start)

    # The line whose path ends at +goal+.
    def start_for(goal) = native.start_for(goal)

    # Element +i+ is where line <tt>i + 1</tt> ends, on +repeat+ copies of the board stacked.
    def destinations(repeat: 1) = native.destinations(repeat)

    # The line after each row, beginning with +start+.
    def path(start) = native.path(start)

    # A new board with one more rung.
    def add_rung(line, row) = self.class.from_native(native.add_rung(line, row))

    # A picture in one of FORMATS. A PNG or a PDF needs <tt>rsvg-convert</tt>, and is a binary String.
    #
    # start::   the line whose path is shown. SVG also takes +:all+
    # hide::    covers the rungs
    # color::   in text, colours the path for a terminal
    # columns:: in text, moves labels that need more columns than this to a legend
    # marks::   in text, shows only this many marks of the path
    # title::   stands above the picture
    # lang::    the language of its words: +:en+, +:ja+ or +:ko+. A page with none follows the browser
    def render(format: :ascii, start: nil, hide: false, color: false, columns: nil, marks: nil, title: nil, lang: nil) # rubocop:disable Metrics/ParameterLists
      drawn = native.render({ format:, start:, hide:, color:, columns:, marks:, title:, lang: })
      Converter.finish(format, drawn, lang)
    end

    # The ASCII picture.
    def to_s = render

    # The room that a text picture takes without its legend, as
    # <tt>{columns: 7, rows: 6, legend: false}</tt>. The keywords are those of #render.
    def text_size(hide: false, columns: nil)
      %i[columns rows legend].zip(native.text_extent({ hide:, columns:, color: false })).to_h
    end

    # Text pictures of the path from +start+, with one more mark in each.
    def frames(start, format: :ascii, color: false, columns: nil, &block)
      solve(start)
      count = [native.marks({ start:, hide: false, color:, columns: }), 1].max
      frames = Enumerator.new(count) do |yielder|
        1.upto(count) { |marks| yielder << render(format:, start:, color:, columns:, marks:) }
      end
      block ? tap { frames.each(&block) } : frames
    end

    # The keywords that ::new takes.
    def to_h = deconstruct_keys(nil).compact

    # The keywords that ::new takes, for pattern matching.
    def deconstruct_keys(keys)
      known = %i[width height horizontal_lines top_labels bottom_labels]
      (keys ? known & keys : known).to_h { |key| [key, public_send(key)] }
    end

    # Whether +other+ has the same size, rungs and labels.
    def ==(other) = Board === other && native == other.native

    # Equal boards have the same.
    def hash = native.hash

    # The size of the board, without its rungs and labels.
    def inspect = describe { "width=#{width} height=#{height} rungs=#{native.rung_count}" }

    private

    def json_fields = native.to_data

    def marshal_dump = [1, width, height, horizontal_lines, top_labels, bottom_labels]

    def marshal_load(dump)
      refuse_dump unless dump in [1, _, _, _, _, _]
      hold(Native::Board.new(*dump.drop(1)))
    end
  end
end
