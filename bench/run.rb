# frozen_string_literal: true

# Measures the public functions, arguments included, in the build that a gem gets. Names on the
# command line choose sections.

require "json"
require "rbconfig"
require_relative "release_build"
require_relative "../lib/amidakuji"
require_relative "../test/support/long_work"
require_relative "draws"
require_relative "seats_and_teams"
require_relative "pure_ruby"
require_relative "room_load"
require_relative "stopwatch"

RubyVM::YJIT.enable if defined?(RubyVM::YJIT.enable)
ROOT = File.expand_path("..", __dir__)

def line(name, *figures) = puts("#{name.ljust(52)}#{figures.map { _1.ljust(22) }.join}".rstrip)
def times(ratio) = format("%.2fx", ratio)

def versus(name, gem, ruby)
  abort "#{name}: the two give different results" unless gem.call == ruby.call
  ours, theirs = Stopwatch.race(gem, ruby)
  line name, Stopwatch.show(ours), "Ruby #{Stopwatch.show(theirs)}", times(theirs / ours)
end

# Rungs that never touch, in half of the cells that can have one, in reading order.
def crowded(count, random = Random.new(1))
  rungs = (1..(count / 250)).flat_map do |row|
    ((row % 2) + 1).step(999, 2).to_a.sample(250, random:).sort.map { |left| [left, row] }
  end
  [1000, count / 250, rungs]
end

def bare(count, random = Random.new(1))
  [10_000_000, 1_000_000_000, Array.new(count) { [random.rand(1...10_000_000), random.rand(1..1_000_000_000)] }]
end

def solving(width, height, horizontal_lines)
  -> { Amidakuji.solve(width:, height:, horizontal_lines:, start_location: 1) }
end

def three_functions(name, width, height, horizontal_lines)
  versus "solve, #{name}", solving(width, height, horizontal_lines),
         -> { PureRuby.solve(width:, height:, horizontal_lines:, start_location: 1) }
  versus "puzzle_as_string, #{name}", -> { Amidakuji.puzzle_as_string(width:, height:, horizontal_lines:) },
         -> { PureRuby.puzzle_as_string(width:, height:, horizontal_lines:) }
  versus "solution_as_string, #{name}",
         -> { Amidakuji.solution_as_string(width:, height:, horizontal_lines:, start_location: 1) },
         -> { PureRuby.solution_as_string(width:, height:, horizontal_lines:, start_location: 1) }
end

SECTIONS = {
  small: lambda do
    three_functions("4 x 5", 4, 5, [[1, 3], [2, 2], [2, 4], [3, 1], [3, 5]])
  end,

  large: lambda do
    width, height, ordered = crowded(1_000_000)
    { "in order" => ordered, "shuffled" => ordered.shuffle(random: Random.new(1)) }.each do |order, rungs|
      three_functions("a million rungs #{order}", width, height, rungs)
    end
  end,

  cards: lambda do
    cards = Random.new(1).bytes(1_250_000).unpack1("B*")
    versus "flip_cards, 10 million cards", -> { Amidakuji::CardFlip.flip_cards(cards) }, -> { cards.count("1").odd? }
  end,

  board: lambda do
    width, height, horizontal_lines = crowded(1_000_000)
    board = Amidakuji::Board.new(width:, height:, horizontal_lines:)
    line "destinations, a million rungs", format("%.2f ns a rung", Stopwatch.race(-> { board.destinations })[0] * 1e3)
    narrow = Amidakuji::Board.random(width: 8, rungs: 200_000, seed: 1)
    { "a picture 1,000 wide" => board.to_s, "a picture 8 wide" => narrow.to_s,
      "a Unicode picture 8 wide" => narrow.render(format: :unicode), "JSON" => narrow.to_json,
      "YAML" => "---\n#{narrow.to_json}" }.each do |name, text|
      seconds, = Stopwatch.race(-> { Amidakuji::Board.parse(text) })
      line "parse, #{name}", "#{(text.bytesize / seconds / 1e6).round} MB/s"
    end
    json = narrow.to_json
    ours, theirs = Stopwatch.race(-> { Amidakuji::Board.parse(json) }, -> { JSON.parse(json) })
    line "parse, JSON", Stopwatch.show(ours), "JSON.parse #{Stopwatch.show(theirs)}", times(theirs / ours)
  end,

  unicode: lambda do
    { "fair" => nil, "one rung a row" => 2000 }.each do |kind, rungs|
      board = Amidakuji::Board.random(width: 500, rungs:, seed: 1)
      unicode, ascii = Stopwatch.race(-> { board.render(format: :unicode) }, -> { board.render })
      line "a Unicode picture 500 wide, #{kind}", Stopwatch.show(unicode), "ASCII #{Stopwatch.show(ascii)}",
           "takes #{times(unicode / ascii)}"
    end
  end,

  stacked: lambda do
    horizontal_lines = Amidakuji::Board.random(width: 100_000, rungs: 200_000, seed: 1).horizontal_lines
    job = -> { Amidakuji::Board.new(width: 100_000, height: 200_000, horizontal_lines:).destinations(repeat: 10**9) }
    { "100,000 lines, 200,000 rows, repeat: 10**9" => job,
      "solve, 10,000,000 x 1,000,000,000, 3 rungs" => solving(*bare(3)) }.each do |name, work|
      _, megabytes = Stopwatch.first_calls(work).first
      line name, Stopwatch.show(Stopwatch.race(work)[0]), "#{megabytes} MB"
    end
  end,

  growth: lambda do
    %i[crowded bare].each do |kind|
      jobs = [1_000_000, 10_000_000].map { |count| solving(*send(kind, count)) }
      (small, less), (large, more) = Stopwatch.first_calls(*jobs)
      line "solve, 1 to 10 million rungs, #{kind}", "time #{times(large / small)}", "memory #{times(more / less)}",
           "#{Stopwatch.show(small)}, #{less} MB to #{Stopwatch.show(large)}, #{more} MB"
    end
  end,

  **DRAW_SECTIONS,
  **SEAT_AND_TEAM_SECTIONS,

  rooms: lambda do
    next line("rooms", "skipped: this Ruby has no Puma") if Gem.find_files("puma.rb").empty?

    { "over 10 s" => 10, "all at once" => 0 }.each do |manner, seconds|
      game = RoomLoad.play(players: 300, arriving_over: seconds)
      { "playing" => game.playing, "fetching the results" => game.fetching }.each do |part, replies|
        median, high, slowest = [0.5, 0.99, 1].map { Stopwatch.show(replies.sort[(replies.size * _1).ceil - 1]) }
        line "300 players come #{manner}, #{part}", "median #{median}", "99% #{high}", "slowest #{slowest}"
      end
      line "  #{game.playing.size} replies", "#{game.errors} errors", "#{game.lost_moves} moves lost"
    end
    line "polls of a full room, by 300 players", "#{RoomLoad.polls_a_second(300)} a second"
  end,

  interrupts: lambda do
    LongWork::IN_BACKGROUND.merge(LongWork::IN_BATCHES).each do |name, prepare|
      job = prepare.call
      seconds = Stopwatch.time(job, 1)
      late = (1..9).map { |tenths| Stopwatch.lateness(job, seconds * tenths / 10) }.max
      line "Timeout during #{name}", Stopwatch.show(seconds), "late by #{Stopwatch.show(late)}"
    end
  end,

  command: lambda do
    picture = File.join(ROOT, "test/fixtures/boards/plain.txt")
    run = ->(*words) { -> { system({ "RUBYOPT" => nil }, RbConfig.ruby, *words, out: File::NULL, exception: true) } }
    solve, ruby = Stopwatch.race(run.call(File.join(ROOT, "bin/amidakuji"), "solve", picture), run.call("-e", "1"))
    line "amidakuji solve over ruby -e 1", Stopwatch.show(solve), "Ruby #{Stopwatch.show(ruby)}", times(solve / ruby)
  end
}.freeze

# YJIT compiles a method after some dozens of calls, and a large board gets too few.
WARM_UP = { width: 12, height: 3, horizontal_lines: [[1, 1], [1, 2], [2, 2], [2, 3]], start_location: 1 }.freeze
100.times { PureRuby.solve(**WARM_UP) && PureRuby.solution_as_string(**WARM_UP) }

$stdout.sync = true
puts RUBY_DESCRIPTION
# A process for each section keeps one's garbage out of the next one's times.
(ARGV.empty? ? SECTIONS.values : SECTIONS.fetch_values(*ARGV.map(&:to_sym))).each do |section|
  abort "the benchmark failed" unless Process.wait2(fork(&section)).last.success?
end
