# frozen_string_literal: true

require_relative "draw"

module Amidakuji
  # A draw whose lists are fixed, and whose result waits for the participants' words.
  # docs/proof.md says what that proves.
  class SealedDraw
    include Value

    # The +format+ in a sealed draw's JSON.
    FORMAT = Native::SealedDraw::FORMAT
    # The newest version. ::new writes version 2 for a draw that needs no more, and every one is read.
    FORMAT_VERSION = Native::SealedDraw::VERSION

    # Reads the JSON of a sealed draw, or its Hash.
    def self.parse(json) = from_native(Native::SealedDraw.read(Document.of(json)))

    # Seals a draw with a new secret. It takes all that Amidakuji.draw does, but the seed.
    def initialize(**spec)
      hold(Native::SealedDraw.new(Dates.in_keywords(PrivatePair.in_keywords(spec)), Seed.new_secret))
    end

    # The version of the recipe, which is that of the file.
    def version = native.version

    # What the organiser posts. It changes with any name, prize or option, and with the secret.
    def fingerprint = native.fingerprint

    # Whether +posted+ is the fingerprint, as someone pasted it.
    def fingerprint?(posted) = native.fingerprint?(posted) == true

    # Whether +posted+ is clearly another, and not just one that is cut short.
    def other_fingerprint?(posted) = native.fingerprint?(posted) == false # :nodoc:

    # The Draw that the secret and +words+ give, however the words are grouped, ordered,
    # repeated or capitalised. In version 1, only their order and Unicode form do not count.
    def reveal(words: []) = Draw.from_native(native.reveal(words))

    # The keywords of ::new, and the +secret+.
    def to_h = native.keywords.transform_keys(&:to_sym)

    # Whether +other+ has the same fingerprint.
    def ==(other) = SealedDraw === other && fingerprint == other.fingerprint

    # Equal sealed draws have the same.
    def hash = fingerprint.hash

    # The fingerprint, and nothing secret.
    def inspect = describe { "fingerprint=#{fingerprint}" }

    private

    def json_fields = native.to_data

    def marshal_dump = [2, json_fields]

    def marshal_load(dump)
      case dump
      in [1, _, _, _, _, _, _] then hold(Native::SealedDraw.from_first_dump(dump.drop(1)))
      in [2, Hash => data] then hold(Native::SealedDraw.read(data))
      else refuse_dump
      end
    end
  end
end
