# frozen_string_literal: true

require_relative "draw"
require_relative "json_reader"

module Amidakuji
  # A draw whose lists are fixed, and whose result waits for the participants' words.
  # docs/draws.md says what that proves.
  class SealedDraw
    include Value

    FORMAT = "amidakuji-sealed-draw"
    FORMAT_VERSION = 1
    FIELDS = %w[names prizes teams exchange blank secret].freeze

    # What the organiser posts. It changes with any name, prize or option, and with the secret.
    attr_reader :fingerprint

    class << self
      def parse(json)
        data = JsonReader.read(TextFile.unfence(TextFile.decode(json)))
        check_version(data)
        check_keys(data.keys - %w[format version])
        allocate.__send__(:restore, *data.values_at(*FIELDS))
      rescue TypeError => e
        raise data ? ParseError.new(e.message) : e
      end

      private

      def check_version(data)
        raise ParseError, "is not a sealed draw" unless Hash === data && data["format"] == FORMAT

        version = data["version"]
        return if FORMAT_VERSION.eql?(version)

        advice = Integer === version && version > FORMAT_VERSION ? ": it is newer, so upgrade the gem" : ""
        raise ParseError, "has version #{version.inspect[0, 40]}, but this amidakuji reads " \
                          "sealed draws of version #{FORMAT_VERSION}#{advice}"
      end

      def check_keys(keys)
        unknown, = keys - FIELDS
        missing, = FIELDS - keys
        raise ParseError, "the key #{unknown[0, 40].inspect} is unknown in a sealed draw" if unknown
        raise ParseError, "the key #{missing} is missing" if missing
      end
    end

    def initialize(names:, prizes: nil, teams: nil, exchange: false, blank: "-")
      restore(names, prizes, teams, exchange, blank, Amidakuji.new_seed + Amidakuji.new_seed)
    end

    # The draw that the secret and `words` give, whatever the order of the words.
    def reveal(words: [])
      names, prizes, teams, exchange, blank = state
      Amidakuji.draw(names:, prizes:, teams:, exchange:, blank:, seed: Native.draw_revealed_seed(*state, words))
    end

    # Like the JSON, this has the secret in it.
    def to_h = FIELDS.map(&:to_sym).zip(state).to_h
    def as_json(*) = { "format" => FORMAT, "version" => FORMAT_VERSION, **FIELDS.zip(state).to_h }

    def ==(other) = SealedDraw === other && fingerprint == other.fingerprint
    def hash = fingerprint.hash
    def inspect = "#<#{self.class} fingerprint=#{fingerprint}>"

    private

    attr_reader :state

    def restore(names, prizes, teams, exchange, blank, secret)
      @state = [Native.draw_list(:names, names), nil.equal?(prizes) ? nil : Native.draw_list(:prizes, prizes),
                teams, exchange, Native.draw_text(:blank, blank), Native.draw_text(:secret, secret)]
      @fingerprint = Native.draw_fingerprint(*state)
      Ractor.make_shareable(self)
    end
  end
end
