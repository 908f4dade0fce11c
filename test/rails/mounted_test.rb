# frozen_string_literal: true

require "logger"
require "rails"
require "action_controller/railtie"
require "rack/test"
require "sinatra/base"
require_relative "../test_helper"
require_relative "../../lib/amidakuji/web"

# Amidakuji::Web under a path in other people's applications, with Rack::Lint round it.
class MountedTest < TestCase
  include Rack::Test::Methods

  attr_reader :app

  def test_in_rails
    rooms = linted_rooms
    @app = Class.new(Rails::Application)
    app.config.root = folder
    app.config.hosts.clear
    app.config.eager_load = false
    app.config.secret_key_base = "test"
    app.config.logger = Logger.new(nil)
    app.initialize!
    app.routes.draw { mount rooms => "/games/kuji" }
    assert_plays
  end

  def test_beside_sinatra
    site = Class.new(Sinatra::Base) { get("/") { "home" } }
    @app = Rack::URLMap.new("/" => site, "/games/kuji" => Class.new(Sinatra::Base).new(linted_rooms))
    assert_plays
    assert_equal "home", get("/").body
  end

  private

  # The session that Rails 6 puts in the environment does not pass Rack::Lint itself.
  def linted_rooms
    rooms = Rack::Lint.new(Web.new(dir: File.join(folder, "rooms")))
    ->(env) { rooms.call(env.except("rack.session")) }
  end

  def send_json(path, body, key = "none")
    post(path, body.to_json, "CONTENT_TYPE" => "application/json", "HTTP_AUTHORIZATION" => "Bearer #{key}")
    assert_predicate last_response, :successful?
    JSON.parse(last_response.body)
  end

  def assert_plays
    made = send_json("/games/kuji/rooms", { lines: 4, teams: 1 })
    room = last_response.location
    key = send_json("#{room}/players", { name: "<佐藤>", line: 2 })["playerKey"]
    assert_predicate put("#{room}/rungs/1/1", nil, "HTTP_AUTHORIZATION" => "Bearer #{key}"), :successful?
    send_json("#{room}/unfold", {}, made["hostKey"])

    linked = ["/games/kuji", room].flat_map { get(_1).body.scan(%r{(?:href|src)="(/.*?)"}).flatten }
    assert_equal [200] * 6, [*linked, "#{room}/lobby.json", "#{room}/results.html"].map { get(_1).status }
    assert_equal 304, get("#{room}.json", {}, "HTTP_IF_NONE_MATCH" => get("#{room}.json").headers["etag"]).status
    assert_equal [200, 409], [head(room).status, post("#{room}/players", '{"name":"a","line":1}').status]
    assert_equal [["<佐藤>", "Team 1"]], Draw.parse(get("#{room}/record.json").body).results
  end
end
