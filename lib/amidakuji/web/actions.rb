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

      # A chat may have cut a link short, or added a full stop to it.
      def unknown_path(request)
        request.wants_page? ? Assets.page("room", request.base, status: 404) : raise(Refusal.new(404, :no_such_path))
      end

      def state(_request, id) = state_of(@store.fetch(id))
      def results(_request, id) = unfolded(id).reply(:results) { |room| Reply.new(:html, room.results_html) }

      # All that a room's page polls for, in one request.
      def lobby(_request, id)
        hosted = @store.recent(id)
        hosted.reply(:lobby) do |room|
          Reply.json({ state: room.public_state, board: (room.lobby_svg unless room.unfolded?), shown: hosted.shown })
        end
      end

      def record(_request, id)
        unfolded(id).reply(:record) { |room| Reply.new(:json, DataWriter.json(room.draw.as_json)) }
      end

      # Only the browser knows the address that it came by.
      def qr_code(request, id) = code_of(request.query("link"), "/rooms/#{id}")

      # This link holds the host's key, so it comes in the body, which no log keeps.
      def host_qr_code(request, id)
        code_of(request.fields(required: %i[link])[:link], "/rooms/#{id}#host=#{request.key}")
      end

      # What a room would make of the form's lists.
      def stakes(request)
        fields = request.fields(required: %i[lines], optional: %i[prizes teams asTyped tidy])
        Reply.json(Room.new(**with_lists(fields)).public_state.slice("prizes", "teams"))
      end

      def create(request)
        fields = request.fields(required: %i[lines], optional: %i[title prizes teams rungs asTyped tidy])
        room = Room.new(**with_lists(fields))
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

      def put_rung(request, id, line, row) = move(request, id, :put_rung, line: line.to_i, row: row.to_i)
      def remove_rung(request, id, line, row) = move(request, id, :remove_rung, line: line.to_i, row: row.to_i)
      def rename(request, id) = move(request, id, :rename, **request.fields(required: %i[name]))
      def leave(request, id) = move(request, id, :leave)
      def show(request, id) = move(request, id, :show, **request.fields(required: [], optional: %i[lines]))

      def remove(request, id, line)
        move(request, id, :remove, line: line.to_i, **request.fields(required: [], optional: %i[name]))
      end

      def unfold(request, id) = move(request, id, :unfold, in_turn: !request.query("inTurn").nil?)

      private

      # Calls that method of the HostedRoom with the request's key, and replies with the new state.
      def move(request, id, name, **details)
        key = request.key
        state_of(@store.update(id) { |hosted| hosted.public_send(name, key, **details) })
      end

      def code_of(link, ending)
        raise Refusal.new(400, :not_this_link) unless String === link && link.end_with?(ending)

        Reply.new(:svg, Native::Page.qr_code(link))
      end

      def state_of(hosted) = hosted.reply(:state) { |room| Reply.json(room.public_state) }

      def unfolded(id)
        hosted = @store.fetch(id)
        hosted.room.unfolded? ? hosted : raise(Refusal.new(409, :still_folded))
      end

      # The form sends its lists as they were typed, and any answer to a doubt. It has no flags to speak of.
      def with_lists(fields)
        prizes, teams = fields.values_at(:prizes, :teams)
        answer = { as_typed: fields.fetch(:asTyped, false), tidy: fields.fetch(:tidy, false) }
        fields.except(:asTyped, :tidy).merge(prizes: String === prizes ? List.prizes(prizes, **answer) : prizes,
                                             teams: String === teams ? typed_teams(teams, answer) : teams)
      rescue ParseError => e
        raise e.code == :doubt ? ParseError.from_details(e.details.merge("caller" => "app")) : e
      end

      def typed_teams(text, answer)
        teams = List.teams(text, **answer)
        Array === teams && teams.one? ? raise(DrawError.of(:one_team, found: teams.first.inspect)) : teams
      end
    end
  end
end
