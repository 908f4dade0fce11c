# frozen_string_literal: true

require_relative "../amidakuji"
require_relative "web/actions"
require_relative "web/request"
require_relative "web/store"

module Amidakuji
  # A Rack application in which people play a Room from their browsers. It can be mounted under any
  # path, and needs no other gem. docs/rooms.md has its routes and limits.
  class Web
    ROOM = "/rooms/(?<id>[0-9a-f]{32})"
    # Each path, and the method of Actions for each verb.
    ROUTES = {
      "/?" => { "GET" => :form_page },
      "/assets/(?<name>[a-z]+\\.[a-z]+)" => { "GET" => :asset },
      "/rooms" => { "POST" => :create },
      "/stakes" => { "POST" => :stakes },
      ROOM => { "GET" => :room_page },
      "#{ROOM}\\.json" => { "GET" => :state },
      "#{ROOM}/lobby\\.json" => { "GET" => :lobby },
      "#{ROOM}/qr\\.svg" => { "GET" => :qr_code, "POST" => :host_qr_code },
      "#{ROOM}/results\\.html" => { "GET" => :results },
      "#{ROOM}/record\\.json" => { "GET" => :record },
      "#{ROOM}/players" => { "POST" => :join },
      "#{ROOM}/players/(?<line>[0-9]{1,3})" => { "DELETE" => :remove },
      "#{ROOM}/rungs/(?<line>[0-9]{1,3})/(?<row>[0-9]{1,3})" => { "PUT" => :put_rung, "DELETE" => :remove_rung },
      "#{ROOM}/player" => { "PATCH" => :rename, "DELETE" => :leave },
      "#{ROOM}/unfold" => { "POST" => :unfold },
      "#{ROOM}/shown" => { "POST" => :show }
    }.transform_keys { |path| /\A#{path}\z/u }.freeze
    private_constant :ROOM, :ROUTES, :SCRIPTS, :Actions, :Assets, :HostedRoom, :Refusal, :Reply, :Request, :Store

    # dir::       the folder for the rooms, which several processes may share
    # max_rooms:: how many it may hold
    # max_age::   the seconds after its last change for which a room is kept
    def initialize(dir:, max_rooms: 1000, max_age: 30 * 24 * 60 * 60)
      @actions = Actions.new(Store.new(dir, max_rooms:, max_age:))
    end

    # Answers a Rack request.
    def call(env)
      request = Request.new(env)
      answer(request).to_rack(request)
    end

    private

    def answer(request)
      route(request)
    rescue Refusal => e then Reply.error(e.status, e.error, request.lang, e.headers)
    rescue MoveError => e then Reply.error(409, e, request.lang)
    rescue Error => e then Reply.error(400, e, request.lang)
    rescue TypeError => e then Reply.error(400, Error.new(e.message), request.lang)
    end

    def route(request)
      pattern, verbs = ROUTES.find { |known, _| known.match?(request.path) }
      return @actions.unknown_path(request) unless pattern

      action = verbs.fetch(request.verb) { refuse_verb(verbs.keys.join(", ")) }
      raise Refusal.new(403, :cross_site) if request.verb != "GET" && request.cross_site?

      @actions.public_send(action, request, *pattern.match(request.path).captures)
    end

    def refuse_verb(verbs) = raise(Refusal.new(405, :wrong_verb, verbs:, headers: { "allow" => verbs }))
  end
end
