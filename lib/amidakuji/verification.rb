# frozen_string_literal: true

require_relative "draw"
require_relative "sealed_draw"

module Amidakuji # :nodoc:
  class << self
    # Recomputes a record, which is the JSON of a finished draw or its Hash, and gives a Verification.
    #
    # fingerprint:: the one that was posted before the draw
    # words::       those that people gave, as one String or an Array
    # lang::        the language of the sentences: +:en+, +:ja+ or +:ko+
    # disclose::    if true, the sentences may tell the results of a private draw
    def verify(record, fingerprint: nil, words: nil, lang: nil, disclose: false)
      Verification.new(Native::Verification.of(Document.of(record), fingerprint, words, disclose, lang))
    end
  end

  # What Amidakuji.verify found. #checked, #terms and #unchecked are empty unless it is #valid?.
  class Verification
    # The Draw that follows from the record, or nil if none does.
    attr_reader :draw

    # A sentence for each way in which the record is not what it should be.
    attr_reader :differences

    # A sentence for each thing that was given, and is neither the record's nor clearly something else.
    attr_reader :doubts

    # A sentence for each thing that is now known to be so.
    attr_reader :checked

    # A line for each change, each rule and each name in doubt. Any could favour someone, so a checker must read them.
    attr_reader :terms

    # A sentence for each thing that the record cannot show by itself.
    attr_reader :unchecked

    def initialize(found) # :nodoc:
      draw, @differences, @doubts, @checked, @terms, @unchecked = found
      @draw = draw && Draw.from_native(draw)
      freeze
    end

    # Whether the results follow, and the fingerprint and the words that were given are the record's.
    def valid? = differences.empty? && doubts.empty?

    # Whether it is valid, without the record, which may be long.
    def inspect = "#<#{self.class} #{valid? ? "valid" : (differences + doubts).inspect}>"
  end
end
