# frozen_string_literal: true

require "socket"
require "tmpdir"
require_relative "../test/support/server"
require_relative "stopwatch"

# Crowds for `amidakuji serve`, on loopback.
module RoomLoad
  Game = Struct.new(:playing, :fetching, :errors, :lost_moves)

  # It stays open unless the server closes it, as a browser's does. Net::HTTP would cost more than the server.
  class Connection
    # The seconds and the status of each reply.
    attr_reader :log

    def initialize(port)
      @port = port
      @tags = {}
      @log = []
    end

    # The status and the body. It asks only whether a path has changed, as a browser would.
    def ask(verb, path, body = nil, key = nil)
      started = Stopwatch.now
      head, text = exchange(request(verb, path, body&.to_json || "", key))
      @tags[path] = head[/^etag: (\S+)/i, 1]
      @log << [Stopwatch.now - started, head[9, 3].to_i]
      [@log.last.last, text]
    end

    private

    def request(verb, path, body, key)
      "#{verb} #{path} HTTP/1.1\r\nHost: localhost\r\nAccept-Encoding: gzip\r\nIf-None-Match: #{@tags[path]}\r\n" \
        "Authorization: Bearer #{key}\r\nContent-Length: #{body.bytesize}\r\n\r\n#{body}"
    end

    def exchange(request)
      @socket ||= TCPSocket.new("127.0.0.1", @port)
      @socket.write(request)
      head = @socket.gets("\r\n\r\n") or raise EOFError
      body = @socket.read(head[/^content-length: (\d+)/i, 1].to_i)
      @socket = @socket.close if head.match?(/^connection: close/i)
      [head, body]
    end
  end

  # Does what the page does: it looks every second, and gets the state and the board if they have changed.
  class Player
    attr_reader :connection, :rungs

    def initialize(port, room, line)
      @connection = Connection.new(port)
      @room = room
      @line = line
      @random = Random.new(line)
      @rungs = []
    end

    def play(arriving_over, until_time)
      sleep @random.rand * arriving_over
      ["", "/lobby.json"].each { |path| connection.ask("GET", @room + path) }
      while Stopwatch.now < until_time
        next_look = Stopwatch.now + 1
        move
        connection.ask("GET", "#{@room}/lobby.json")
        sleep [next_look - Stopwatch.now, 0].max
      end
    end

    def fetch_results
      sleep @random.rand
      connection.log.clear
      ["/lobby.json", "/results.html"].each { |path| connection.ask("GET", @room + path) }
    end

    private

    def move
      return join unless @key

      place = [@random.rand(1..299), @random.rand(1..6)]
      return if @rungs.size == 2 || @rungs.include?(place)

      @rungs << place if connection.ask("PUT", "#{@room}/rungs/#{place.join("/")}", {}, @key).first == 200
    end

    def join
      _, reply = connection.ask("POST", "#{@room}/players", { name: "Player #{@line}", line: @line })
      @key = JSON.parse(reply).fetch("playerKey")
    end
  end

  class << self
    def play(players:, arriving_over:)
      with_room(players) do |server, room, host_key|
        crowd = (1..players).map { |line| Player.new(server.port, room, line) }
        ending = Stopwatch.now + arriving_over + 15
        playing = all_do(crowd) { |player| player.play(arriving_over, ending) }
        _, state = server.ask("POST", "#{room}/unfold", nil, host_key)
        summary(playing, all_do(crowd, &:fetch_results), lost_moves(crowd, state))
      end
    end

    def polls_a_second(players, seconds = 5)
      with_room(players) do |server, room, _|
        (1..players).each { |line| server.ask("POST", "#{room}/players", { name: "Player #{line}", line: }) }
        crowd = (1..players).map { |line| Player.new(server.port, room, line) }
        ending = Stopwatch.now + seconds
        all_do(crowd) do |player|
          player.connection.ask("GET", "#{room}/lobby.json") while Stopwatch.now < ending
        end.size / seconds
      end
    end

    private

    def with_room(lines)
      Dir.mktmpdir do |dir|
        server = Server.new(dir)
        _, made = server.ask("POST", "/rooms", { lines:, prizes: %w[cake tea] })
        yield server, "/rooms/#{made["id"]}", made["hostKey"]
      ensure
        server&.stop
      end
    end

    def all_do(crowd)
      crowd.map { |player| Thread.new { yield player } }.each(&:join)
      crowd.flat_map { |player| player.connection.log }
    end

    def lost_moves(crowd, state)
      kept = state["players"].to_h { |player| player.values_at("line", "rungs") }
      crowd.each.with_index(1).sum { |player, line| kept[line] ? (player.rungs - kept[line]).size : 1 }
    end

    # A 409 only says that someone else was quicker to a place.
    def summary(playing, fetching, lost_moves)
      errors = (playing + fetching).count { |_, status| ![200, 201, 304, 409].include?(status) }
      Game.new(playing.map(&:first), fetching.map(&:first), errors, lost_moves)
    end
  end
end
