# frozen_string_literal: true

require_relative "../test_helper"
require_relative "../support/server"

# `amidakuji serve`, on the real Puma.
class ServeTest < TestCase
  def setup
    @server = Server.new(folder)
    @room = "/rooms/#{@server.ask("POST", "/rooms", { lines: 300 }).last["id"]}"
  end

  def teardown
    @server.stop
    super
  end

  def test_it_says_how_to_let_phones_in_and_stops_for_ctrl_c
    assert_includes @server.greeting, "add --host 0.0.0.0"
    assert_equal 130, @server.stop("INT")
  end

  def test_of_twelve_people_who_race_for_a_line_on_two_servers_one_gets_it
    second = Server.new(folder)
    racers = ([@server, second] * 6).map { |server| Thread.new { join(1, server) } }
    assert_equal({ 201 => 1, 409 => 11 }, racers.map(&:value).tally)
  ensure
    second&.stop
  end

  def test_every_acknowledged_move_survives_kill_nine
    acknowledged = Queue.new
    crowd = (1..300).each_slice(50).map do |lines|
      Thread.new do
        lines.each { |line| acknowledged << line if join(line) == 201 }
      rescue SystemCallError, IOError, JSON::ParserError
        nil # The server is gone.
      end
    end
    lines = Array.new(60) { acknowledged.pop }
    @server.stop("KILL")
    crowd.each(&:join)
    lines << acknowledged.pop until acknowledged.empty?
    @server = Server.new(folder)
    assert_empty lines - @server.ask("GET", "#{@room}.json").last["players"].map { _1["line"] }
  end

  def test_a_scanner_reads_the_link_from_the_qr_code
    link = @server.url(@room)
    svg = @server.connection.get("#{@room}/qr.svg?#{URI.encode_www_form(link:)}").body
    write("qr.png", output_of("rsvg-convert", "--width", "208", stdin: svg))
    assert_equal "#{link}\n", output_of("zbarimg", "--quiet", "--raw", "--nodbus", "qr.png")
  end

  def test_a_large_body_is_refused
    assert_equal 413, @server.ask("POST", "/rooms", { lines: 2, title: "a" * 500_000 }).first
  end

  def test_mistakes
    assert_complains("is in use: choose another", "serve", "--port", @server.port.to_s)
    assert_complains("from 0 to 65535", "serve", "--port", "70000")
    assert_complains("cannot hold the rooms", "serve", "--dir", write("file", ""))
    write("puma.rb", "raise LoadError")
    _, err, status = capture(*COMMAND, "serve", env: { "RUBYLIB" => folder })
    assert_equal [2, "amidakuji: serve needs Puma: run gem install puma, or add puma to your Gemfile\n"], [status, err]
  end

  private

  def join(line, server = @server) = server.ask("POST", "#{@room}/players", { name: "Player", line: }).first
end
