# frozen_string_literal: true

require_relative "../list"
require_relative "assets"
require_relative "hosted_room"
require_relative "reply"

module Amidakuji
  class Web
    # One method for each route. It takes the Request and the parts of its path, and gives a Reply.
    class Actions
      def initialize(store)
        @store = store
      end

      def form_page(request) = Assets.page("form", request.base)
      def asset(_request, name) = Assets::FILES.fetch(name) { raise Refusal.new(404, :no_such_asset) }

      # The page of a room that is gone says so in the player's language.
      def room_page(request, id)
        @store.fetch(id)
        Assets.page("room", request.base)
      rescue Refusal => e
        Assets.page("room", request.base, status: e.status)
      end

      def state(_request, id) = state_of(@store.fetch(id))
      def results(_request, id) = unfolded(id).reply(:results) { |room| Reply.new(:html, room.results_html) }

      # All that a room's page polls for, in one request.
      def lobby(_request, id)
        @store.recent(id).reply(:lobby) do |room|
          Reply.json({ state: room.public_state, board: (room.lobby_svg unless room.unfolded?) })
        end
      end

      def record(_request, id)
        unfolded(id).reply(:record) { |room| Reply.new(:json, DataWriter.json(room.draw.as_json)) }
      end

      # Only the browser knows the address that it came by.
      def qr_code(request, id)
        link = request.query("link")
        raise Refusal.new(400, :not_this_link) unless link&.end_with?("/rooms/#{id}")

        Reply.new(:svg, Native::Page.qr_code(link))
      end

      def create(request)
        room = Room.new(**with_lists(request.fields(required: %i[lines], optional: %i[title prizes teams rungs])))
        host_key = Amidakuji.new_seed
        id = @store.create(HostedRoom.create(room, host_key))
        Reply.json({ id:, hostKey: host_key, fingerprint: room.fingerprint },
                   status: 201, headers: { "location" => "#{request.base}/rooms/#{id}" })
      end

      # A player who brings their own key can ask again if the reply is lost.
      def join(request, id)
        fields = request.fields(required: %i[name line], optional: %i[playerKey])
        key = fields.delete(:playerKey) || Amidakuji.new_seed
        raise Refusal.new(400, :bad_player_key) unless String === key && key.match?(/\A\h{32}\z/u)

        @store.update(id) { |hosted| hosted.join(key, **fields) }
        Reply.json({ playerKey: key }, status: 201)
      end

      def add_rung(request, id)
        key = request.key
        place = request.fields(required: %i[line row])
        @store.update(id) { |hosted| hosted.add_rung(key, **place) }
        Reply.json(place, status: 201)
      end

      def remove(request, id, line)
        key = request.key
        state_of(@store.update(id) { |hosted| hosted.remove(key, line: line.to_i) })
      end

      def unfold(request, id)
        key = request.key
        state_of(@store.update(id) { |hosted| hosted.unfold(key) })
      end

      private

      def state_of(hosted) = hosted.reply(:state) { |room| Reply.json(room.public_state) }

      def unfolded(id)
        hosted = @store.fetch(id)
        hosted.room.unfolded? ? hosted : raise(Refusal.new(409, :still_folded))
      end

      # The form sends its lists as they were typed.
      def with_lists(fields)
        prizes, teams = fields.values_at(:prizes, :teams)
        fields.merge(prizes: String === prizes ? List.prizes(prizes) : prizes,
                     teams: String === teams ? List.teams(teams) : teams)
      end
    end
  end
end
