# frozen_string_literal: true

require_relative "draw"
require_relative "files/json_reader"
require_relative "files/text_file"

module Amidakuji
  # A draw whose lists are fixed, and whose result waits for the participants' words.
  # docs/draws.md says what that proves.
  class SealedDraw
    include Value

    # The +format+ in a sealed draw's JSON.
    FORMAT = "amidakuji-sealed-draw"
    # The +version+ that ::new writes.
    FORMAT_VERSION = 1
    FIELDS = %w[names prizes teams exchange blank secret].freeze # :nodoc:

    class << self
      # Reads the JSON of a sealed draw.
      def parse(json)
        data = JsonReader.read(TextFile.unfence(TextFile.decode(json)))
        check_version(data)
        check_keys(data.keys - %w[format version])
        from_native(Native::SealedDraw.new(DrawSpec.from_options(data.slice(*FIELDS).except("secret")), data["secret"]))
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

    # Seals a draw with a new secret. It takes all that Amidakuji.draw does, but the seed.
    def initialize(**spec)
      hold(Native::SealedDraw.new(DrawSpec.build(**spec), Amidakuji.new_seed + Amidakuji.new_seed))
    end

    # What the organiser posts. It changes with any name, prize or option, and with the secret.
    def fingerprint = native.fingerprint

    # Whether +posted+ is the fingerprint, as someone pasted it.
    def fingerprint?(posted) = native.fingerprint?(posted)

    # The Draw that the secret and +words+ give, whatever the order of the words.
    def reveal(words: []) = Draw.from_native(native.reveal(words))

    # The keywords of ::new, and the +secret+.
    def to_h = native.options.transform_keys(&:to_sym).merge(secret: native.secret)

    # Whether +other+ has the same fingerprint.
    def ==(other) = SealedDraw === other && fingerprint == other.fingerprint

    # Equal sealed draws have the same.
    def hash = fingerprint.hash

    # The fingerprint, and nothing secret.
    def inspect = describe { "fingerprint=#{fingerprint}" }

    private

    def json_fields = { "format" => FORMAT, "version" => FORMAT_VERSION, **native.options, "secret" => native.secret }

    def marshal_dump = [1, *to_h.values]

    def marshal_load(dump)
      refuse_dump unless dump in [1, names, prizes, teams, exchange, blank, secret]
      hold(Native::SealedDraw.new(DrawSpec.build(names:, prizes:, teams:, exchange:, blank:), secret))
    end
  end
end
