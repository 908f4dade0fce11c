# frozen_string_literal: true

require_relative "board"
require_relative "dates"
require_relative "draw_results"
require_relative "draw_series"
require_relative "private_pair"

module Amidakuji # :nodoc:
  class << self
    # Holds a fair Draw. Each name gets a prize, duties, a team, a seat, another name, or else a place in an order.
    #
    # names::    the people. A rule names one by their text, or by their position here, from 0
    # ids::      a String or an Integer for each name, by which a next round knows who is who
    # prizes::   the prizes. Those who win none get +blank+, which is "-" unless it is given
    # duties::   as +prizes+, but every one is done, so someone may have several
    # teams::    the number of teams, their names, or a Hash of each name and its size
    # team_size:: the fewest teams of at most so many, in which nobody is alone
    # seats::    a plan: a size such as "2+2+2x6", or a picture
    # exchange:: if true, everyone gets another person
    # title::    what the draw is for. Every picture shows it
    # apart::    groups of people. No two of a group share a team, draw each other, or sit close
    # together:: groups of people who share a team or a table, or sit side by side
    # only::     a Hash of people, and the prizes, teams or parts of the plan of which each gets one
    # never::    the same, of which each gets none
    # avoid::    <tt>[person, prize]</tt> pairs that must not occur
    # circle::   if true, an exchange forms one loop
    # balance::  for teams or seats, a category for each name, or several such lists. Each is spread evenly
    # ratings::  for teams of even strength, a number for each name. One who is absent may have nil
    # rating_by:: where teams differ in size, whether their +:mean+ is made even, or their +:total+
    # rating_gap:: by how much their totals, or their means times the mean size, may differ. By default, a tenth
    #              of the ratings' range
    # reserves:: how many of those without a prize become "Reserve 1" and so on
    # weights::  for prizes or an order, a whole number of tickets for each name
    # notes::    in an exchange, a text for each name, which is on the slip of whoever draws them
    # after::    the Draw before this one, or several, oldest first. As little as possible is repeated.
    #            The last one's people, stakes and rules stand for any that are not given
    # absent::   those who are on the list, with their rules and their past, but not in this round
    # rounds::   how many rounds to hold in turn. It gives the last, whose Draw#history has them all
    # date::     the day of the round, or of the first of several, as a Date or as "2027-01-04"
    # every::    the step to the next round's date: +:day+, +:weekday+, +:week+, "2weeks" or +:month+
    # away::     a Hash of people, and the Range of days, or several, on which each is absent.
    #            The days of +nil+ have no round
    # from::     with +after+, the date from which its rounds are held again
    # once::     whoever has won a prize in an earlier round sits out
    # sampling:: +:exact+ refuses what it cannot draw exactly, +:search+ always searches, and +:auto+ chooses
    # private::  if true, each person is to be told only their own result. See Draw#private?
    # seed::     a String or an Integer. The same seed gives the same draw
    def draw(seed: nil, **spec)
      Draw.from_native(Native::Draw.new(Dates.in_keywords(PrivatePair.in_keywords(spec)), Seed.text(seed)))
    end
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

    # The people, after any #changes.
    def names = native.names

    # The id of each of the #names, with nil for anyone who has none. It is nil if nobody has one.
    def ids = native.ids

    # In an exchange, the position in #names of whom each gives to. Otherwise nil.
    def receivers = native.receivers

    # +:exact+, or +:search+, which keeps every rule but is not exactly uniform.
    def sampling = native.sampling

    # Whether it is marked as private. So is every draw that follows from it, and no picture or CSV
    # is made of it without <tt>disclose: true</tt>.
    def private? = native.private?

    # The same draw with that mark, for one that is given out as #slips.
    def as_private = Draw.from_native(native.as_private)

    # The positions in #names of those who get their slip again, since the +earlier+ Draw that this
    # one was changed from. Those whose result is new cannot be told among them.
    def slips_to_resend(earlier) = native.slips_to_resend(earlier)

    # For the command line: the lines that tell of the search and of repeats.
    def remarks(secret:, lang:) = native.remarks(true.equal?(secret), lang) # :nodoc:

    # For the command line: whether its seed would give away a rule, a note or an earlier round.
    def private_rules? = native.private_rules? # :nodoc:

    # Whether a rule limits who may get what. Its record then shows who.
    def ruled? = native.ruled?

    # The number of lines: one for each name, and one for each prize that is left over. A room's
    # draw has the room's lines.
    def width = native.width

    # Whether the draw is small enough to have a #board.
    def board? = native.board?

    # The Board whose paths lead to the results. It is built on first use.
    def board = Board.from_native(native.board)

    # As Board#render, with the draw's own title. With +hide+, only the page holds any trace of the
    # results. +by_prize+ gives a card of the winners or the teams, with no board. The format may
    # also be +:csv+ or +:xlsx+. A page holds the #record if +record+ is true, and by default if the draw
    # has no rule, note or earlier round. Of seats, the picture is the chart, and <tt>view: :teacher</tt>
    # turns it round.
    def render(format: :ascii, start: nil, hide: false, color: false, columns: nil, marks: nil, lang: nil, # rubocop:disable Metrics/ParameterLists
               by_prize: false, record: nil, view: nil, disclose: false)
      return to_csv(by_prize:, lang:, view:, disclose:) if :csv.equal?(format) && false.equal?(hide)
      return to_xlsx(by_prize:, lang:, view:, disclose:) if :xlsx.equal?(format) && false.equal?(hide)

      options = { format:, start:, hide:, color:, columns:, marks:, lang:, by_prize:, record:, view:, disclose: }
      Converter.finish(format, native.render(options), lang)
    end

    # For a secret draw: each name, and a page that holds their result and nothing of anyone else's. All have one size.
    # +only+ has the positions in #names of those who need one. With +since+, an earlier Draw, they
    # are by default the #slips_to_resend, and each says inside whether it is new.
    def slips(lang: nil, only: nil, since: nil, &block)
      people = names
      chosen, changed = slip_positions(only, since)
      slips = Enumerator.new(chosen.size) do |yielder|
        size = native.slip_size(lang)
        chosen.each { |person| yielder << [people[person], native.slip(person, changed&.include?(person), lang, size)] }
      end
      block ? tap { slips.each(&block) } : slips
    end

    # The same as a PDF of slips to cut and fold, with the names outside.
    def slip_sheet(lang: nil, only: nil, since: nil)
      Converter.finish(:pdf, native.slip_sheets(*slip_positions(only, since), lang), lang)
    end

    # The ASCII picture, or for a private draw #inspect.
    def to_s = private? ? inspect : render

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

    # Whether +other+ has the same title, date, seed, names, prizes and results.
    def ==(other) = Draw === other && native == other.native

    # Equal draws have the same.
    def hash = native.hash

    # Its record as plain data, which holds all that the results follow from. It may leave out the
    # +board+, or also list the winners +by_prize+.
    def record(board: true, by_prize: false) = native.record(board, by_prize)

    # The size, and not the seed, which would tell every result to whoever reads a log.
    def inspect = describe { "width=#{width}#{" private" if private?}" }

    private

    def slip_positions(only, since)
      return [native.chosen(only), nil] if nil.equal?(since)

      [native.chosen(nil.equal?(only) ? slips_to_resend(since) : only), changed_since(since)]
    end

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
