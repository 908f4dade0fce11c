# frozen_string_literal: true

require_relative "../support/server"
require_relative "page"

# The pages of a room, on the real server.
module RoomPages
  include Page

  def setup
    @server = Server.new(File.join(folder, "rooms"))
  end

  def teardown
    super
  ensure
    @server.stop
  end

  private

  # A refused move, or a server that is away.
  def expected_complaints = /Failed to load resource/
  def notice = shown("#notice").join
  def players = @server.ask("GET", "#{@room}.json").last["players"].map(&:values)
  def press(*keys) = browser.action.send_keys(*keys).perform
  def go_offline = browser.execute_script('window.fetch = async () => { throw new Error("offline") }')

  def made_by_api(**options)
    id, @host_key = @server.ask("POST", "/rooms", { lines: 8, **options }).last.values_at("id", "hostKey")
    @room = "/rooms/#{id}"
  end

  # The page also has to be ready for the next tap, which it is not while that could be a double one.
  def assert_step(pattern)
    assert_eventually(true) { shown("#step").join.match?(pattern) }
    assert_eventually([]) { browser.find_elements(css: "#board[aria-busy=true]") }
  end

  def enter(person, room = @room)
    as person
    reduce_motion
    browser.get(@server.url(room))
    assert_step(/Type your name/)
  end

  def host(room = @room, person: :host)
    as person
    reduce_motion
    browser.get(@server.url("#{room}#host=#{@host_key}"))
    assert_step(/To seat someone/)
  end

  def take_line(name, line)
    find("#name").send_keys(name)
    find(".start[data-line='#{line}']").click
  end

  def add_rung(line, row, left:)
    assert_step(/#{left} left/)
    double_click(".place[data-line='#{line}'][data-row='#{row}']")
  end
end
