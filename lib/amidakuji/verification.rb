# frozen_string_literal: true

require_relative "draw"
require_relative "sealed_draw"

module Amidakuji # :nodoc:
  class << self
    # Recomputes a record, which is the JSON of a finished draw or its Hash, and gives a Verification.
    #
    # fingerprint:: the one that was posted before the draw
    # words::       those that people gave, as one String or an Array
    def verify(record, fingerprint: nil, words: nil) = Verification.new(record, fingerprint:, words:)
  end

  # What Amidakuji.verify found.
  class Verification
    # The Draw that follows from the record, or nil if none does.
    attr_reader :draw

    # A sentence for each way in which the record is not what it should be.
    attr_reader :differences

    def initialize(record, fingerprint:, words:) # :nodoc:
      @data = RecordReader.data(record)
      @fingerprint = fingerprint
      @words = words
      @differences = find_differences.compact.freeze
      freeze
    end

    # Whether the results follow, and the fingerprint and the words that were given are the record's.
    def valid? = differences.empty?

    # A sentence for each thing that is now known to be so.
    def checked
      return [] unless valid?

      sentences = ["The results of all #{people} people follow from the record's lists, rules and #{source}."]
      sentences << "The fingerprint is the one that you gave, so #{what_was_fixed} when it was posted." if @fingerprint
      sentences << "The words are those that you gave." if @words
      sentences
    end

    # A sentence for each thing that the record cannot show by itself.
    def unchecked
      return [] unless valid?

      [*unchecked_seed, "Whether the lists and rules are those that were agreed."]
    end

    # Whether it is valid, without the record, which may be long.
    def inspect = "#<#{self.class} #{valid? ? "valid" : differences.inspect}>"

    private

    def people = draw.results.size
    def room? = @data.key?("room")
    def what_was_fixed = room? ? "the stakes and the secret were fixed" : "the lists and rules were fixed"

    def source
      return "moves" if room?

      draw.words ? "words" : "seed"
    end

    def unchecked_seed
      return ["Whether the organiser drew only once: a plain seed does not show that."] unless draw.fingerprint

      [*("Whether #{draw.fingerprint} is the fingerprint that was posted." unless @fingerprint), *unchecked_words]
    end

    def unchecked_words
      return ["Whether the moves are those that people made: each player's page checks their own."] if room?

      [*("Whether these are the words that people gave: #{listed(draw.shown_words)}." unless @words),
       *("With no words, the organiser could have known the result." if draw.words.empty?)]
    end

    def find_differences
      unless RecordReader.record?(@data)
        RecordReader.draw(@data)
        raise ParseError, "has results, but not the lists and rules that they follow from: draw again with its seed"
      end
      @draw = Draw.from_native(RecordReader.draw(@data))
      [*given_differences, fingerprint_difference || seed_difference, result_difference || key_difference]
    rescue DrawError, BoardError, MoveError => e
      ["No draw can have been held from these lists and rules: #{e.message}."]
    end

    def given_differences
      return [] unless @fingerprint || @words
      return ["The record has a plain seed, so it has no fingerprint or words."] unless draw.fingerprint

      [(posted_difference if @fingerprint), (words_difference if @words)]
    end

    def posted_difference
      return if draw.fingerprint?(@fingerprint)

      "The fingerprint of the record's lists, rules and secret is #{draw.fingerprint}, not the one that you gave."
    end

    def words_difference
      return "The record has no words." unless draw.words

      sealed = SealedDraw.parse(@data["sealed"])
      given = sealed.reveal(words: String === @words ? words_in(@words, sealed.version) : @words)
      return if given.seed == draw.seed

      "The record's words are #{listed(draw.shown_words)}, but you gave #{listed(given.shown_words)}."
    end

    # Version 1 takes its words one by one, and prints one that has a space in quotes.
    def words_in(text, version)
      return [text] if version > 1

      parts = text.split('"').each_slice(2)
      parts.flat_map { |bare, quoted| [*bare.tr(",、，　", " ").split, *quoted] }
    end

    def fingerprint_difference
      return if @data["fingerprint"] == draw.fingerprint

      "A name, a prize, a rule, the title or the secret was changed: they no longer give the record's own fingerprint."
    end

    def seed_difference
      return if @data["seed"] == draw.seed

      "The record's seed is not the one that its #{draw.words ? "words, #{listed(draw.shown_words)}," : "moves"} give."
    end

    def result_difference
      recorded = RecordReader.results(@data)
      return "The record has #{recorded.size} results for #{people} names." if recorded.size != people

      wrong, right = recorded.zip(draw.results).find { |one, other| one != other }
      wrong && describe_result(*[*wrong, *right].map { |text| %("#{text[0, 200]}") })
    end

    def describe_result(name, prize, right_name, right_prize)
      return "The results have #{name} where the list of names has #{right_name}." if name != right_name

      "The results give #{name} #{prize}, but the lists, rules and #{source} give #{right_prize}."
    end

    def key_difference
      by_prize = draw.by_prize.map { |prize, names| { "prize" => prize, "names" => names } }
      expected = draw.as_json.merge("byPrize" => by_prize)
      # A record that was asked to be short has no board.
      keys = %w[title leftOver] + (%w[words board byPrize] & @data.keys)
      wrong = keys.find { |key| @data[key] != expected[key] }
      "The record's key #{wrong} does not follow from the rest of it." if wrong
    end

    def listed(words) = words.empty? ? "(none)" : words.join(", ")
  end
end
