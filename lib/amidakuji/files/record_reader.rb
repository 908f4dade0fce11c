# frozen_string_literal: true

require_relative "../draw_spec"
require_relative "json_reader"
require_relative "text_file"

module Amidakuji
  # Reads the JSON of sealed draws, rooms and finished draws, of every version, into native objects.
  module RecordReader
    HEAD = { "format" => "amidakuji-record", "version" => 1 }.freeze
    SEALED_FORMAT = "amidakuji-sealed-draw"
    SEALED_KEYS = Ractor.make_shareable({ 1 => %w[names prizes teams exchange blank], 2 => DrawSpec::KEYS })
    ROOM_KEYS = %w[format version title lines rungs prizes teams players unfolded secret].freeze

    class << self
      # The plain data of a String of JSON, or of a Hash whose keys may be Symbols.
      def data(source)
        return with_text_keys(source) if Hash === source

        JsonReader.read(TextFile.unfence(TextFile.decode(source)))
      end

      def sealed(data)
        raise ParseError, "is not a sealed draw" unless Hash === data && data["format"] == SEALED_FORMAT

        version = check_version(data, "sealed draws", SEALED_KEYS.keys)
        keys = SEALED_KEYS.fetch(version)
        check_keys(data, [*keys, "format", "version", "secret"], "a sealed draw")
        raise ParseError, "has named teams, which version 1 cannot have" if version == 1 && Array === data["teams"]

        checking_types { Native::SealedDraw.open(version, DrawSpec.from_options(data.slice(*keys)), data["secret"]) }
      end

      # Makes every move again, so a file can hold nothing that the rules forbid.
      def room(data)
        raise ParseError, "is not a room" unless Hash === data && data["format"] == "amidakuji-room"

        check_version(data, "rooms", [1])
        check_keys(data, ROOM_KEYS, "a room")
        options = { **data.transform_keys(&:to_sym), exchange: false }
        room = checking_types { Native::Room.new(options, players(data["players"])) }
        raise ParseError, "unfolded must be true or false" unless data["unfolded"] in true | false

        data["unfolded"] ? room.unfold : room
      end

      # Holds the draw again. Its recorded results are not looked at, unless they are all there is.
      def draw(data)
        check_is_a_draw(data)
        checking_types do
          next sealed(data["sealed"]).reveal(data["words"]) if data.key?("sealed")
          next draw_of_room(data["room"]) if data.key?("room")
          next Native::Draw.new(spec(data["spec"]), data["seed"]) if data.key?("spec")

          names, prizes = results(data).transpose
          Native::Draw.recover(data["seed"], names, [*prizes, *data["leftOver"]])
        end
      end

      # Whether the data holds all that its results follow from.
      def record?(data) = Hash === data && data.keys.intersect?(%w[sealed room spec])

      # Each <tt>[name, prize]</tt>.
      def results(data)
        list = data["results"] if Hash === data
        pairs = list.map { |result| result.values_at("name", "prize") if Hash === result } if Array === list
        return pairs if pairs&.all? { |pair| pair in [String, String] }

        raise ParseError, "holds no results of a draw, each with a name and a prize"
      end

      private

      def with_text_keys(value, depth = 4)
        return value if depth.zero?
        return value.map { |item| with_text_keys(item, depth - 1) } if Array === value
        return value unless Hash === value

        value.to_h { |key, item| [key.to_s, with_text_keys(item, depth - 1)] }
      end

      def draw_of_room(data) = room(data).draw || raise(ParseError, "has a room that is not yet unfolded")

      def players(list)
        raise ParseError, "players must be a list" unless Array === list && list.all?(Hash)

        list.each { |player| check_keys(player, %w[name line rungs], "a player") }
        list.map { |player| player.values_at("name", "line", "rungs") }
      end

      def check_is_a_draw(data)
        raise ParseError, "is not the JSON of a draw" unless Hash === data
        raise ParseError, "is a sealed draw that is not yet revealed" if data["format"] == SEALED_FORMAT
        raise ParseError, "is a room, and not the record of its draw" if data["format"] == "amidakuji-room"

        check_version(data, "records", [HEAD["version"]]) if data.key?("version")
      end

      def spec(data)
        raise ParseError, "has a spec that holds no keys" unless Hash === data

        check_keys(data, DrawSpec::KEYS, "a spec")
        DrawSpec.from_options(data)
      end

      def check_version(data, kind, known)
        version = data["version"]
        return version if known.any? { |number| number.eql?(version) }

        advice = Integer === version && version > known.max ? ": it is newer, so upgrade the gem" : ""
        raise ParseError, "has version #{version.inspect[0, 40]}, but this amidakuji reads " \
                          "#{kind} of version #{known.join(" and ")}#{advice}"
      end

      def check_keys(data, keys, kind)
        unknown = data.keys - keys
        missing = keys - data.keys
        raise ParseError, "the key #{unknown.first.to_s[0, 40].inspect} is unknown in #{kind}" unless unknown.empty?
        raise ParseError, "the key #{missing.first} is missing" if missing.any?
      end

      def checking_types
        yield
      rescue TypeError => e
        raise ParseError, e.message
      end
    end
  end
  private_constant :RecordReader
end
