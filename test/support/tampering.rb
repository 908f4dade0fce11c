# frozen_string_literal: true

# The record of a sealed draw, and that of a room, changed in each way that a cheat might try.
module Tampering
  SPEC = { names: %w[Ann Bo Cy Di Eve], prizes: %w[cake tea], avoid: [%w[Ann cake]], title: "Friday" }.freeze

  # What the gem's message must name, and the change.
  CHANGES = [
    [/"Ann" where the list of names has "Anne"/, ->(record) { record["sealed"]["names"][0] = "Anne" }],
    [/The results give .* but .* give/, ->(record) { record["sealed"]["prizes"][0] = "car" }],
    [/a rule, .* was changed/, ->(record) { record["sealed"]["avoid"] = [] }],
    [/a rule, .* was changed/, ->(record) { record["sealed"]["reserves"] = 1 }],
    [/the title .* was changed/, ->(record) { record["sealed"]["title"] = "Monday" }],
    [/the secret was changed/, ->(record) { record["sealed"]["secret"] += "0" }],
    [/circle makes sense only/, ->(record) { record["sealed"]["circle"] = true }],
    [/control character/, ->(record) { record["sealed"]["names"][1] = "Bo\ntext Cy" }],
    [/its words, apple, river, seven, give/, ->(record) { record["words"] << "seven" }],
    [/seed is not/, ->(record) { record["seed"] = record["seed"].reverse }],
    [/give "Ann" "cake"/, ->(record) { record["results"][0]["prize"] = "cake" }],
    [/4 results for 5 names/, ->(record) { record["results"].pop }],
    [/board does not/, ->(record) { record["board"]["bottomLabels"][0] = "car" }],
    [/leftOver does not/, ->(record) { record["leftOver"] = ["car"] }],
    [/byPrize does not/, ->(record) { record["byPrize"] = [{ "prize" => "cake", "names" => ["Ann"] }] }],
    [/title does not/, ->(record) { record["title"] = "Monday" }],
    [/words does not/, ->(record) { record["words"] = %w[Apple river] }]
  ].freeze

  ROOM_CHANGES = [
    [/seed is not the one that its moves give/, ->(room) { room["players"][0]["rungs"].pop }],
    [/seed is not/, ->(room) { room["players"][2]["rungs"] << room["players"][0]["rungs"].pop }],
    [/seed is not/, ->(room) { room["players"][0]["line"] = 1 }],
    [/seed is not/, ->(room) { room["players"][0]["name"] += "\u200B" }],
    [/2 is taken/, ->(room) { room["players"][1]["line"] = 2 }],
    [/would touch another/, ->(room) { room["players"][2]["rungs"] << [2, 1] }],
    [/one rung too many/, ->(room) { room["players"][0]["rungs"] << [5, 5] }],
    [/No draw can have been held/, ->(room) { room["players"][2]["rungs"] << [1, 99] }],
    [/a prize, .* was changed/, ->(room) { room["prizes"][0] = "car" }],
    [/was changed/, ->(room) { room["lines"] = 7 }],
    [/the secret was changed/, ->(room) { room["secret"] += "0" }]
  ].freeze

  def self.room_record = File.binread(File.expand_path("../fixtures/released/room-record-1.json", __dir__))

  def self.each_room
    ROOM_CHANGES.each { |named, change| yield JSON.parse(room_record).tap { change.call(_1["room"]) }.to_json, named }
  end

  def self.draw
    sealed = Amidakuji::SealedDraw.new(**SPEC).as_json.merge("secret" => "a fixed secret")
    Amidakuji::SealedDraw.parse(sealed).reveal(words: %w[apple river])
  end

  # Yields the JSON of each changed record, and what a message about it must match.
  def self.each
    CHANGES.each { |named, change| yield JSON.parse(draw.to_json).tap(&change).to_json, named }
  end
end
