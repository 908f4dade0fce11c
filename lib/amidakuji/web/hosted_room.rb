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

      def self.digest(key) = Digest::SHA256.hexdigest(key)
      def self.create(room, host_key) = new(room, digest(host_key), {})

      def self.parse(text)
        data = JsonReader.read(text)
        raise ParseError, "is of another kind or version" unless Hash === data && HEAD <= data

        host, players = data.values_at("host", "players")
        raise ParseError, "has no keys" unless String === host && Hash === players && players.values.all?(Integer)
        raise ParseError, "has no room" unless Hash === data["room"]

        new(Room.parse(data["room"]), host, players)
      end

      # +players+ has each player's line, by the digest of their key.
      def initialize(room, host, players)
        @room = room
        @host = host
        @players = players
        @replies = {}
        @monitor = Monitor.new
      end

      def to_s = JSON.generate(HEAD.merge("room" => room.as_json, "host" => @host, "players" => @players))

      # Someone who asks again for the line that they have gets it, since a reply can be lost.
      def join(key, name:, line:)
        own_line = @players[HostedRoom.digest(key)]
        return self if line.eql?(own_line)
        raise MoveError.of(:key_has_line, line: own_line) if own_line

        HostedRoom.new(room.join(name:, line:), @host, @players.merge(HostedRoom.digest(key) => line))
      end

      def add_rung(key, line:, row:)
        player = @players.fetch(HostedRoom.digest(key)) { raise Refusal.new(403, :no_players_key) }
        HostedRoom.new(room.add_rung(player:, line:, row:), @host, @players)
      end

      def remove(key, line:)
        check_host(key)
        HostedRoom.new(room.remove(line:), @host, @players.reject { |_, taken| taken == line })
      end

      def unfold(key)
        check_host(key)
        room.unfolded? ? self : HostedRoom.new(room.unfold, @host, @players)
      end

      # What the block makes of the room. A crowd asks for the same thing at once, and it is made once.
      def reply(name) = @replies[name] || @monitor.synchronize { @replies[name] ||= yield room }

      private

      def check_host(key)
        raise Refusal.new(403, :not_hosts_key) unless HostedRoom.digest(key) == @host
      end
    end
  end
end
