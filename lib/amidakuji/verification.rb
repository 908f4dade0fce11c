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

      ["The results of all #{draw.results.size} people follow from the record's lists, rules and #{source}.",
       (if @fingerprint
          "The fingerprint is the one that you gave, so the lists and rules were fixed when it was posted."
        end),
       ("The words are those that you gave." if @words)].compact
    end

    # A sentence for each thing that the record cannot show by itself.
    def unchecked
      return [] unless valid?

      [*unchecked_seed, "Whether the lists and rules are those that were agreed."]
    end

    # Whether it is valid, without the record, which may be long.
    def inspect = "#<#{self.class} #{valid? ? "valid" : differences.inspect}>"

    private

    def source = draw.words ? "words" : "seed"

    def unchecked_seed
      return ["Whether the organiser drew only once: a plain seed does not show that."] unless draw.fingerprint

      [("Whether #{draw.fingerprint} is the fingerprint that was posted." unless @fingerprint),
       ("Whether these are the words that people gave: #{listed(draw.shown_words)}." unless @words || !draw.words),
       ("With no words, the organiser could have known the result." if draw.words && draw.words.empty?)].compact
    end

    def find_differences
      unless RecordReader.record?(@data)
        RecordReader.draw(@data)
        raise ParseError, "has results, but not the lists and rules that they follow from: draw again with its seed"
      end
      @draw = Draw.from_native(RecordReader.draw(@data))
      [*given_differences, fingerprint_difference, seed_difference, *result_differences]
    rescue DrawError => e
      ["No draw can have been held from these lists and rules: #{e.message}."]
    end

    def given_differences
      if (@fingerprint || @words) && !draw.fingerprint
        return ["The record has a plain seed, so it has no fingerprint or words."]
      end

      wrong_fingerprint = @fingerprint && !draw.fingerprint?(@fingerprint)
      [(if wrong_fingerprint
          "The fingerprint of the record's lists, rules and secret is #{draw.fingerprint}, not the one that you gave."
        end),
       (words_difference if @words)]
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
      return if @data["seed"] == draw.seed || fingerprint_difference

      "The record's seed is not the one that its #{draw.words ? "words, #{listed(draw.shown_words)}," : "moves"} give."
    end

    def result_differences
      expected = draw.as_json.merge("byPrize" => draw.by_prize.map do |prize, names|
                                                   { "prize" => prize, "names" => names }
                                                 end)
      # A record that was asked to be short has no board.
      keys = %w[title leftOver] + (%w[words board byPrize] & @data.keys)
      [first_wrong_result || keys.find do |key|
                               @data[key] != expected[key]
                             end&.then { "The record's key #{_1} does not follow from the rest of it." }]
    end

    def first_wrong_result
      recorded = RecordReader.results(@data)
      if recorded.size != draw.results.size
        return "The record has #{recorded.size} results for #{draw.results.size} names."
      end

      (name, prize), (right_name, right_prize) = recorded.zip(draw.results).find { |one, other| one != other }
      return unless name
      return "The results have #{quoted(name)} where the list of names has #{quoted(right_name)}." if name != right_name

      "The results give #{quoted(name)} #{quoted(prize)}, but the lists, rules and #{source} give #{quoted(right_prize)}."
    end

    def listed(words) = words.empty? ? "(none)" : words.join(", ")
    def quoted(text) = %("#{text[0, 200]}")
  end
end
