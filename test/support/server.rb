# frozen_string_literal: true

require "json"
require "net/http"
require "rbconfig"

# `amidakuji serve` in a process of its own, on loopback.
class Server
  COMMAND = [RbConfig.ruby, File.expand_path("../../bin/amidakuji.rb", __dir__), "serve"].freeze

  attr_reader :port, :greeting

  # `options` are those of Process.spawn.
  def initialize(dir, port: 0, env: {}, **options)
    @output = IO.popen([env, *COMMAND, "--dir", dir, "--port", port.to_s, options])
    @greeting = Array.new(3) { @output.gets or raise "the server did not start" }.join
    @port = @greeting[%r{http://127\.0\.0\.1:(\d+)/}, 1].to_i
  end

  def url(path = "/") = "http://127.0.0.1:#{port}#{path}"
  def connection = Net::HTTP.new("127.0.0.1", port, nil)

  # The status, and the body as JSON.
  def ask(verb, path, body = nil, key = nil)
    headers = { "content-type" => "application/json", "authorization" => key && "Bearer #{key}" }.compact
    reply = connection.send_request(verb, path, body&.to_json, headers)
    [reply.code.to_i, JSON.parse(reply.body)]
  end

  # Gives its exit status.
  def stop(signal = "KILL")
    return if @output.closed?

    Process.kill(signal, @output.pid)
    @output.close
    Process.last_status.exitstatus
  end
end
