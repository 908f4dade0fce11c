# frozen_string_literal: true

require "digest"
require "json"
require "monitor"
require_relative "../room"
require_relative "refusal"

module Amidakuji
  class Web
    # A Room, and who may move in it. Only the digests of the keys are kept.
    class HostedRoom
      HEAD = { "format" => "amidakuji-hosted-room", "version" => 1 }.freeze

      attr_reader :room

      # While the host goes prize by prize, the lines whose results are out. Otherwise nil.
      attr_reader :shown

      def self.digest(key) = Digest::SHA256.hexdigest(key)
      def self.create(room, host_key) = new(room, digest(host_key), {})

      def self.parse(text)
        data = JsonReader.read(text)
        raise ParseError, "is of another kind or version" unless Hash === data && HEAD <= data

        host, players = data.values_at("host", "players")
        raise ParseError, "has no keys" unless String === host && Hash === players && players.values.all?(Integer)
        raise ParseError, "has no room" unless Hash === data["room"]

        new(Room.parse(data["room"]), host, players, data["shown"])
      end

      # +players+ has each player's line, by the digest of their key.
      def initialize(room, host, players, shown = nil)
        @room = room
        @host = host
        @players = players
        @shown = shown
        @replies = {}
        @monitor = Monitor.new
      end

      def to_s
        parts = { "room" => room.as_json, "host" => @host, "players" => @players, "shown" => shown }
        JSON.generate(HEAD.merge(parts.compact))
      end

      # Someone who asks again for the line that they have gets it, since a reply can be lost.
      def join(key, name:, line:)
        own_line = @players[HostedRoom.digest(key)]
        return self if line.eql?(own_line)
        raise MoveError.of(:key_has_line, line: own_line) if own_line

        HostedRoom.new(room.join(name:, line:), @host, @players.merge(HostedRoom.digest(key) => line))
      end

      # These two may be asked for again too, and then change nothing.
      def put_rung(key, line:, row:)
        rung?(key, line, row) ? self : with(room.add_rung(player: line_of(key), line:, row:))
      end

      def remove_rung(key, line:, row:)
        rung?(key, line, row) ? with(room.remove_rung(player: line_of(key), line:, row:)) : self
      end

      def rename(key, name:) = with(room.rename(line: line_of(key), name:))
      def leave(key) = without(line_of(key))

      # With a +name+ it is safe to ask again, though the line may by then be someone else's.
      def remove(key, line:, name: nil)
        check_host(key)
        return self if name && room.players.none? { |player| player.values_at(:line, :name) == [line, name] }

        without(line)
      end

      # With +in_turn+, the players' screens show a result only once the host's has.
      def unfold(key, in_turn: false)
        check_host(key)
        room.unfolded? ? self : HostedRoom.new(room.unfold, @host, @players, ([] if in_turn))
      end

      # Lets out the results of those +lines+, or else all.
      def show(key, lines: nil)
        check_host(key)
        raise TypeError, "lines must be a list of numbers" unless Array(lines).all?(Integer)

        shown ? HostedRoom.new(room, @host, @players, lines && ((shown | Array(lines)) & @players.values)) : self
      end

      # What the block makes of the room. A crowd asks for the same thing at once, and it is made once.
      def reply(name) = @replies[name] || @monitor.synchronize { @replies[name] ||= yield room }

      private

      def with(changed) = HostedRoom.new(changed, @host, @players)
      def without(line) = HostedRoom.new(room.remove(line:), @host, @players.reject { |_, taken| taken == line })
      def line_of(key) = @players.fetch(HostedRoom.digest(key)) { raise Refusal.new(403, :no_players_key) }

      def rung?(key, *rung)
        line = line_of(key)
        room.players.any? { |player| player[:line] == line && player[:rungs].include?(rung) }
      end

      def check_host(key)
        raise Refusal.new(403, :not_hosts_key) unless HostedRoom.digest(key) == @host
      end
    end
  end
end
