# frozen_string_literal: true

require_relative "../test_helper"
require_relative "../support/entry_points"
require_relative "../support/rack_client"

# `rake lint:types` runs this under RBS's checker, which raises on a call that sig/ does not allow.
class SignaturesTest < TestCase
  include RackClient

  COMMANDS = ["--help", "solve 1.yml --goal 2 --steps", "solve 1.yml --all --format yaml", "show 1.yml -o board.svg",
              "design 2 1", "random --width 3", "odds --width 3 --rungs 2", "cards 010 --moves",
              "cards --play",
              "draw --names a,b --format json", "seal --names a,b -o sealed.json", "reveal sealed.json word",
              "reveal sealed.json word -o record.json", "verify record.json",
              "draw --names a,b,c --prizes x*4 --avoid record.json --by-prize",
              "draw --names a,b --exchange --slips slips --lang ja", "show record.json --by-prize",
              "amend slips.record.json --with c --slips more", "draw --names a,b --after record.json"].freeze

  def test_the_checker_is_on
    assert_raises(RBS::Test::Tester::TypeError) { Amidakuji.puzzle_as_string(**FIRST, start_location: "1") }
  end

  def test_every_public_method_has_a_signature_and_keeps_to_it
    library = RBS::EnvironmentLoader.new.tap { _1.add(path: Pathname(ROOT).join("sig")) }
    builder = RBS::DefinitionBuilder.new(env: RBS::Environment.from_loader(library).resolve_type_names)
    EntryPoints.all.each do |call|
      call.run
      assert_includes definition(builder, call.receiver).methods, call.name
    end
    assert_instance_of Integer, PuzzleReader.new.random.width
  end

  def test_the_command_line
    FileUtils.cp(File.join(ROOT, "puzzles/1.yml"), folder)
    COMMANDS.each { |command| amidakuji(*command.split) }
  end

  def test_the_web
    room, host_key = make_room
    [1, 2].each { |line| ask("PUT", "#{room}/rungs/#{line}/#{line}", nil, join(room, line)) }
    ask("DELETE", "#{room}/players/2", nil, host_key)
    ask("POST", "#{room}/unfold", nil, host_key)
    paths = ["", ".json", "/lobby.json", "/qr.svg?link=#{room}", "/results.html", "/record.json"].map { room + _1 }
    assert_equal [200], ["/", "/assets/room.js", *paths].map { ask("GET", _1).status }.uniq
  end

  private

  def definition(builder, receiver)
    *path, name = (Module === receiver ? receiver : receiver.class).name.split("::").map(&:to_sym)
    type = RBS::TypeName.new(namespace: RBS::Namespace.new(path:, absolute: true), name:)
    Module === receiver ? builder.build_singleton(type) : builder.build_instance(type)
  end
end
