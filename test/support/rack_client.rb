# frozen_string_literal: true

require_relative "../../lib/amidakuji/web"

# Calls Amidakuji::Web with no server and no other gem, and holds each reply to the rules of Rack 3.
module RackClient
  Answer = Struct.new(:status, :headers, :body) do
    def json = JSON.parse(body)
  end

  private

  def app = @app ||= Amidakuji::Web.new(dir: folder)

  def ask(verb, address, body = nil, key = nil, env: {})
    path, query = address.split("?", 2)
    input = body && StringIO.new((String === body ? body : body.to_json).b)
    response = app.call({ "REQUEST_METHOD" => verb, "SCRIPT_NAME" => "", "PATH_INFO" => path, "QUERY_STRING" => query,
                          "rack.input" => input, "HTTP_AUTHORIZATION" => key && "Bearer #{key}", **env }.compact)
    assert_rack3(response)
    Answer.new(*response.first(2), response.last.join)
  end

  def assert_rack3(response)
    status, headers, body = response
    assert_equal [false, false, Integer], [response.frozen?, headers.frozen?, status.class]
    assert_empty headers.keys.grep_v(/\A[a-z-]+\z/) + headers.values.grep_v(/\A[ -~]+\z/) + body.grep_v(String)
    assert_empty headers.keys & %w[content-type content-length] if status == 304
  end

  # Its path, and the host's key.
  def make_room(**fields)
    made = ask("POST", "/rooms", { lines: 8, **fields }).json
    ["/rooms/#{made.fetch("id")}", made.fetch("hostKey")]
  end

  # The player's key.
  def join(room, line) = ask("POST", "#{room}/players", { name: "Player #{line}", line: }).json.fetch("playerKey")

  def assert_error(status, message, answer)
    assert_equal [status, ["error"]], [answer.status, answer.json.keys], answer.body
    assert_match message, answer.json["error"]
  end
end
