# frozen_string_literal: true

require_relative "draw"

module Amidakuji
  # The real game: players take a line and add rungs above the fold, and then the paper is unfolded.
  # A room is frozen, so each move gives a new one, or raises MoveError. docs/rooms.md has the rules.
  class Room
    include Value

    class << self
      # Reads the JSON of a room, or its Hash.
      def parse(json) = from_native(Native::Room.read(Document.of(json)))

      # The +:style+, +:script+ or +:noscript+ that every page has. Web uses them.
      def page_part(name) = Native::Page.part(name) # :nodoc:

      # An SVG of the QR code of +link+.
      def qr_code(link) = Native::Page.qr_code(link) # :nodoc:
    end

    # An empty room with a new secret. With neither +prizes+ nor +teams+, people draw for an order.
    #
    # lines:: from 2 to 300, which is the most who can play
    # rungs:: how many each player may add, from 1 to 10
    def initialize(lines:, prizes: nil, teams: nil, title: nil, rungs: 2)
      hold(Native::Room.new({ lines:, prizes:, teams:, title:, rungs:, secret: Seed.new_secret }))
    end

    # The room with a new player on that line.
    def join(name:, line:) = Room.from_native(native.join(name, line))

    # The room with the rung <tt>[line, row]</tt>. +player+ is the line of whoever adds it.
    def add_rung(player:, line:, row:) = Room.from_native(native.add_rung(player, line, row))

    # The room without that rung, which must be the player's own.
    def remove_rung(player:, line:, row:) = Room.from_native(native.remove_rung(player, line, row))

    # The room in which the player on that line has another name.
    def rename(line:, name:) = Room.from_native(native.rename(line, name))

    # The room without the player on that line, and without their rungs.
    def remove(line:) = Room.from_native(native.remove(line))

    # The room with its #draw, and closed to moves.
    def unfold = Room.from_native(native.unfold)

    # Whether it has been unfolded.
    def unfolded? = native.unfolded?

    # The Draw among those who came, in the order of their lines, or nil before #unfold. Its board
    # has the players' rungs at the top, and its JSON is the room's record.
    def draw = native.draw&.then { |held| Draw.from_native(held) }

    # What to show from the start. It changes with the title, the stakes, the size and the secret.
    def fingerprint = native.fingerprint

    # The number of rows above the fold.
    def rows = native.rows

    # Each player's +name+, +line+ and +rungs+, in the order of their lines.
    def players = to_h.fetch(:players)

    # Each <tt>[line, row]</tt> at which a rung can still be added.
    def free_places = native.free_places

    # The Board above the fold, with the names on it.
    def board = Board.from_native(native.board)

    # What anyone may know, as plain data for JSON. Unlike #as_json, it does not have the secret.
    def public_state = native.public_state

    # For Web: an SVG on which lines and places can be tapped.
    def lobby_svg = native.lobby # :nodoc:

    # For Web: the +main+ element of its draw's page, or nil.
    def results_html = native.draw&.then { |held| Native::Page.main(held) } # :nodoc:

    # The keywords of ::new, the #players, whether it is +unfolded+, and the +secret+.
    def to_h
      keywords = native.keywords.transform_keys(&:to_sym)
      keywords.merge(players: keywords.fetch(:players).map { |player| player.transform_keys(&:to_sym) })
    end

    # Whether +other+ has the same secret and has seen the same moves.
    def ==(other) = Room === other && json_fields == other.as_json

    # Equal rooms have the same.
    def hash = json_fields.hash

    # The fingerprint, and nothing secret.
    def inspect = describe { "fingerprint=#{fingerprint}" }

    private

    def json_fields = native.to_data

    def marshal_dump = [1, json_fields]

    def marshal_load(dump)
      refuse_dump unless dump in [1, Hash]
      hold(Native::Room.read(dump.last))
    end
  end
end
