# frozen_string_literal: true

require_relative "board"

module Amidakuji # :nodoc:
  class << self
    # Holds a fair Draw. Each name gets a prize, a team, another name, or else a place in an order.
    #
    # names::    the people. A rule names one by their text, or by their position here, from 0
    # prizes::   the prizes. Those who win none get +blank+, which is "-" unless it is given
    # teams::    the number of teams, or their names
    # exchange:: if true, everyone gets another person
    # title::    what the draw is for. Every picture shows it
    # apart::    groups of people. No two of a group share a team, or draw each other
    # together:: groups of people who share a team
    # avoid::    <tt>[person, prize]</tt> pairs that must not occur
    # circle::   if true, an exchange forms one loop
    # balance::  for teams, a category for each name. Each category is spread evenly
    # reserves:: how many of those without a prize become "Reserve 1" and so on
    # weights::  for prizes or an order, a whole number of tickets for each name
    # notes::    in an exchange, a text for each name, which is on the slip of whoever draws them
    # after::    the Draw before this one, or several, oldest first. As little as possible is repeated
    # once::     with +after+, whoever has won a prize sits out
    # sampling:: +:exact+ refuses what it cannot draw exactly, +:search+ always searches, and +:auto+ chooses
    # seed::     a String or an Integer. The same seed gives the same draw
    def draw(seed: nil, **spec) = Draw.from_native(Native::Draw.new(spec, Seed.text(seed)))
  end

  # The outcome of Amidakuji.draw.
  class Draw
    include Value

    private_class_method :new

    # Reads the JSON or YAML of a draw, or its Hash, and holds the draw again from what that says.
    # It raises ParseError if the results differ. Amidakuji.verify says how.
    def self.parse(json) = from_native(Native::Draw.read(Document.of(json)))

    # What the draw is for, or nil.
    def title = native.title

    # The keywords that, with the #seed, give this draw again, before any #changes. Names are spelled
    # as in the list, and +avoid+ has only the pairs that could have occurred.
    def spec = native.keywords.transform_keys(&:to_sym)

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

    # The people, after any #changes.
    def names = native.names

    # In an exchange, the position in #names of whom each gives to. Otherwise nil.
    def receivers = native.receivers

    # +:exact+, or +:search+, which keeps every rule but is not exactly uniform.
    def sampling = native.sampling

    # What it repeats of earlier rounds: each two team-mates, or each <tt>[name, prize]</tt>.
    def repeated = native.repeated

    # How many of those there are.
    def repeats = repeated.size

    # The draw after someone has left, given by their name or their position in #names.
    def without(person) = Draw.from_native(native.without(person))

    # The draw after someone has joined.
    def with(name) = Draw.from_native(native.with(name))

    # Each change so far, as <tt>{without: "Ann"}</tt> or <tt>{with: "Bo"}</tt>.
    def changes = native.changes.map { |change| change.transform_keys(&:to_sym) }

    # The positions in #names of those who are new or have another result, since the +earlier+ Draw
    # that this one was changed from.
    def changed_since(earlier) = native.changed_since(earlier)

    # For the command line: the lines that tell of the search and of repeats.
    def remarks(secret:, lang:) = native.remarks(true.equal?(secret), lang) # :nodoc:

    # Whether a rule limits who may get what. Its record then shows who.
    def ruled? = native.ruled?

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
    # also be +:csv+. A page holds the #record, unless +record+ is false.
    def render(format: :ascii, start: nil, hide: false, color: false, columns: nil, marks: nil, lang: nil, # rubocop:disable Metrics/ParameterLists
               by_prize: false, record: true)
      return to_csv(by_prize:) if :csv.equal?(format) && false.equal?(hide)

      drawn = native.render({ format:, start:, hide:, color:, columns:, marks:, lang:, by_prize:, record: })
      Converter.finish(format, drawn, lang)
    end

    # For a secret draw: each name, and a page that holds their result and nothing of anyone else's.
    # +only+ has the positions in #names of those who need one.
    def slips(lang: nil, only: nil, &block)
      people = names
      chosen = native.chosen(only)
      slips = Enumerator.new(chosen.size) do |yielder|
        chosen.each { |person| native.slip(person, lang).then { |page| yielder << [people[person], page] } }
      end
      block ? tap { slips.each(&block) } : slips
    end

    # The same as a PDF of slips to cut and fold, with the names outside.
    def slip_sheet(lang: nil, only: nil) = Converter.finish(:pdf, native.slip_sheets(only, lang), lang)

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

    # Its record as plain data, which holds all that the results follow from. It may leave out the
    # +board+, or also list the winners +by_prize+.
    def record(board: true, by_prize: false) = native.record(board, by_prize)

    # The seed and the size.
    def inspect = describe { "seed=#{seed.inspect} width=#{width}" }

    private

    def json_fields = record

    def marshal_dump = [2, native.basis]

    def marshal_load(dump)
      case dump
      in [1, seed, Board => board, Board] then hold(Native::Draw.from_board(seed, board.native))
      in [2, Hash => basis] then hold(Native::Draw.from_basis(basis))
      else refuse_dump
      end
    end
  end
end
