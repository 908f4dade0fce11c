# frozen_string_literal: true

require_relative "board"
require_relative "draw_spec"
require_relative "files/record_reader"

module Amidakuji # :nodoc:
  class << self
    # Holds a fair Draw. Each name gets a prize, a team, another name, or else a place in an order.
    #
    # names::    the people
    # prizes::   the prizes. Those who win none get +blank+, which is "-" unless it is given
    # teams::    the number of teams, or their names
    # exchange:: if true, everyone gets another person
    # title::    what the draw is for. Every picture shows it
    # apart::    groups of names. No two of a group share a team, or draw each other
    # avoid::    <tt>[name, prize]</tt> pairs that must not occur, such as an earlier draw's results
    # circle::   if true, an exchange forms one loop
    # balance::  for teams, a category for each name. Each category is spread evenly
    # reserves:: how many of those without a prize become "Reserve 1" and so on
    # seed::     a String or an Integer. The same seed gives the same draw
    def draw(seed: nil, **spec) = Draw.from_native(Native::Draw.new(DrawSpec.build(**spec), Seed.text(seed)))
  end

  # The outcome of Amidakuji.draw.
  class Draw
    include Value

    private_class_method :new

    # Reads the JSON of a draw, or its Hash, and holds the draw again from what that says. It raises
    # ParseError if the results differ. Amidakuji.verify says how.
    def self.parse(json)
      data = RecordReader.data(json)
      draw = from_native(RecordReader.draw(data))
      same_board = !data.key?("board") || Board.parse(data) == draw.board
      return draw if same_board && draw.results == RecordReader.results(data)

      raise ParseError, "has results that do not follow from the rest of it: amidakuji verify says which"
    end

    # What the draw is for, or nil.
    def title = native.title

    # The keywords that, with the #seed, give this draw again. Names are spelled as in the list, and
    # +avoid+ has only the pairs that could have occurred.
    def spec = native.options.transform_keys(&:to_sym)

    # For a sealed draw or a room, the fingerprint that was posted. Otherwise nil.
    def fingerprint = native.fingerprint

    # Whether +posted+ is that fingerprint, as someone pasted it.
    def fingerprint?(posted) = native.fingerprint?(posted)

    # For a draw that was sealed, the words as they were used. Otherwise nil.
    def words = native.words

    # The #words as they must be printed for no others to look the same.
    def shown_words = native.shown_words

    # The seed, which with the same lists gives this draw again.
    def seed = native.seed

    # Each <tt>[name, prize]</tt>, in the order of the names.
    def results = native.results

    # The names that got each prize, in the order of the prizes, without the blanks.
    def by_prize = native.by_prize

    # The results as CSV for a spreadsheet: of everyone, or with +by_prize+ of the winners in order.
    def to_csv(by_prize: false) = native.csv(by_prize)

    # The prizes that nobody got, when there are more prizes than names.
    def left_over = native.left_over

    # The number of lines: one for each name, and one for each prize that is left over. A room's
    # draw has the room's lines.
    def width = native.width

    # Whether the draw is small enough to have a #board.
    def board? = native.board?

    # The Board whose paths lead to the results. It is built on first use.
    def board = Board.from_native(native.board)

    # As Board#render, with the draw's own title. With +hide+, only the page holds any trace of the
    # results. +by_prize+ gives a card of the winners or the teams, with no board. The format may
    # also be +:csv+.
    def render(format: :ascii, start: nil, hide: false, color: false, columns: nil, marks: nil, lang: nil, # rubocop:disable Metrics/ParameterLists
               by_prize: false)
      return to_csv(by_prize:) if :csv.equal?(format) && false.equal?(hide)

      record = DataWriter.json(as_json) if :html.equal?(format) && false.equal?(hide)
      drawn = native.render({ format:, start:, hide:, color:, columns:, marks:, lang:, by_prize:, record: })
      Converter.finish(format, drawn)
    end

    # For a secret draw: each name, and a page that holds their result and nothing of anyone else's.
    def slips(lang: nil, &block)
      names = results.map(&:first)
      slips = Enumerator.new(names.size) do |yielder|
        names.each.with_index(1) { |name, person| yielder << [name, native.slip(person, lang)] }
      end
      block ? tap { slips.each(&block) } : slips
    end

    # The same as a PDF of slips to cut and fold, with the names outside.
    def slip_sheet(lang: nil) = Converter.finish(:pdf, native.slip_sheets(lang))

    # The ASCII picture.
    def to_s = render

    # As Board#text_size.
    def text_size(hide: false, columns: nil)
      Board.from_native(true.equal?(hide) ? native.preview : native.board).text_size(hide:, columns:)
    end

    # The +seed+, the +results+, what is +left_over+, and the +board+ if there is one.
    def to_h = deconstruct_keys(nil)

    # As #to_h, for pattern matching.
    def deconstruct_keys(keys)
      known = [:seed, :results, :left_over, *(:board if board?)]
      (keys ? known & keys : known).to_h { |key| [key, public_send(key)] }
    end

    # Whether +other+ has the same title, seed, names, prizes and results.
    def ==(other) = Draw === other && native == other.native

    # Equal draws have the same.
    def hash = native.hash

    # The seed and the size.
    def inspect = describe { "seed=#{seed.inspect} width=#{width}" }

    private

    # This is the draw's record: it holds all that the result follows from.
    def json_fields
      { "seed" => seed, "results" => results.map { |name, prize| { "name" => name, "prize" => prize } },
        "leftOver" => (left_over unless left_over.empty?), "board" => (board.as_json if board?),
        "fingerprint" => fingerprint, "words" => words, "title" => title, **RecordReader::HEAD, **native.basis }.compact
    end

    def marshal_dump = [2, native.basis]

    def marshal_load(dump)
      case dump
      in [1, seed, Board => board, Board] then hold(recover(seed, board))
      in [2, Hash => basis] then hold(RecordReader.draw(basis))
      else refuse_dump
      end
    end

    # Version 1 kept the board, and not the lists that it came from.
    def recover(seed, board)
      refuse_dump unless board in { top_labels: Array => names, bottom_labels: Array => prizes }
      Native::Draw.recover(seed, names.reject(&:empty?), board.destinations.map { |goal| prizes[goal - 1] })
    end
  end
end
