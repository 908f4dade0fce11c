# frozen_string_literal: true

# Calls that take long. Each entry prepares the arguments, and gives the call.
module LongWork
  include Amidakuji

  BARE = { width: 2, height: 50_000_000, horizontal_lines: [] }.freeze
  UNSORTED = [[1, 2], [1, 1]].freeze

  def self.job(receiver, name, *arguments, **keywords) = -> { receiver.public_send(name, *arguments, **keywords) }

  # One try in 10**8 would fit, so the draw gives up.
  def self.try_tight_rules
    Amidakuji.draw(names: [*"10".."69"], teams: 2, apart: [*"10".."69"].each_slice(2).to_a, sampling: :exact,
                   seed: "tight")
  rescue DrawError
    nil
  end

  # These hand their work to a thread of its own.
  IN_BACKGROUND = {
    "a fair board" => -> { job(Board, :random, width: 1000) },
    "a draw's board" => -> { -> { Amidakuji.draw(names: ["a"] * 1000).board } },
    "a traditional board" => -> { job(Board, :random, width: 100, rungs: 10_000_000) },
    "a design" => -> { job(Board, :for_destinations, 4000.downto(1).to_a) },
    "reading a picture" => -> { job(Board, :parse, "│ ├─┤\n" * 1_000_000) },
    "reading JSON" => -> { job(JsonReader, :read, "[#{"1," * 5_000_000}1]") },
    "reading a list" => -> { job(List, :prizes, "a prize*1," * 1_000_000) },
    "reading a table" => -> { job(Roster, :parse, "Name,Mail\n#{"Ann,a@b\n" * 1_000_000}") },
    "tight rules" => -> { -> { try_tight_rules } },
    "the search" => lambda {
      job(Amidakuji, :draw, names: [*"100".."999"], teams: 3, after: Amidakuji.draw(names: [*"100".."999"], teams: 3))
    },
    "a page" => -> { job(Board.random(width: 100, rungs: 500_000), :render, format: :html) },
    "a text picture" => -> { job(Amidakuji, :puzzle_as_string, **BARE) },
    "sorting rungs" => -> { job(Amidakuji, :solve, **BARE, horizontal_lines: UNSORTED * (10**7), start_location: 1) },
    "solving cards" => -> { job(CardFlip, :solve, "1" * 20_000_001) },
    "odds" => -> { job(Amidakuji, :odds, width: 200, rungs: 10**9) }
  }.freeze

  # These read or make Ruby objects, in the native method that each is listed under.
  IN_BATCHES = {
    "path" => -> { job(Board.new(**BARE), :path, 1) },
    "solve" => lambda {
                 job(Amidakuji, :solve, **BARE, height: 1, horizontal_lines: [[1, 1]] * (10**7), start_location: 1)
               },
    "results" => -> { job(Amidakuji.draw(names: ["a"] * 1_000_000), :results) }
  }.freeze
end
