# frozen_string_literal: true

require_relative "draws"

SIX_TABLES = "111 222 333\n111 222 333\n\n444 555 666\n444 555 666"

def sexes(count) = Array.new(count) { |index| (index % 2).to_s }
def gap_of(teams) = teams.map(&:sum).minmax.then { |weakest, strongest| strongest - weakest }

# The teams pick the best who is left, in an order that turns round after each round.
def snake_draft(ratings, teams)
  picks = ratings.sort.reverse.each_slice(teams).with_index.map { |round, number| number.odd? ? round.reverse : round }
  picks.transpose
end

def mean_gaps(count, range, teams)
  gaps = Array.new(10) do |seed|
    ratings = Random.new(seed).then { |random| Array.new(count) { random.rand(range) } }
    plain = Amidakuji.draw(names: people(count), teams:, seed:).by_prize(ratings).values
    [gap_of(plain), gap_of(snake_draft(ratings, teams)),
     Amidakuji.draw(names: people(count), teams:, ratings:, seed:).rating_gap]
  end
  gaps.transpose.map { |each| each.sum.fdiv(each.size).round(1) }
end

def time_of_draw(name, **spec) = line(name, Stopwatch.show(Stopwatch.time(-> { Amidakuji.draw(**spec) }, 3)))

SEAT_AND_TEAM_SECTIONS = {
  seats: lambda do
    spec = { names: people(35), seats: "2+2+2x6", only: [0, 1, 2].to_h { [_1, :front] }, balance: sexes(35),
             apart: [[0, 5], [6, 7], [8, 9], [10, 11]] }
    year = rounds(11, "year", **spec)
    back = year.last.history.values.drop(3).map { |seats| seats.count { _1.end_with?("5", "6") } }
    line "35 pupils, 11 months", "#{year.sum(&:repeats)} repeats", "#{back.minmax.join(" to ")} months at the back"
    time_of_draw "  the last month", **spec, after: year[-2]
    time_of_draw "40 at 48 desks, with the same rules", **spec, names: people(40), balance: sexes(40), seats: "2+2+2x8"
    time_of_draw "  and two apart at the back", **spec, names: people(40), balance: sexes(40), seats: "2+2+2x9",
                                                        only: { 6 => :back, 7 => :back }
    time_of_draw "35 at six tables, with six leaders", names: people(35), seats: SIX_TABLES,
                                                       balance: Array.new(35) { (_1 < 6).to_s }
    time_of_draw "a hall of 1,000, six classes apart", names: people(1000), seats: "25x40",
                                                       apart: (0...1000).group_by { _1 % 6 }.values
    time_of_draw "a hall of 1,000, side by side unlike", names: people(1000), seats: "25x40", balance: sexes(1000)
  end,

  ratings: lambda do
    [[22, 1..10, 2], [24, 1..5, 6], [30, 1000..2000, 6], [1000, 1..100, 100]].each do |count, range, teams|
      plain, snake, search = mean_gaps(count, range, teams)
      line "#{count} rated #{range} in #{teams}", "plain #{plain}", "snake draft #{snake}", "gap #{search}"
      time_of_draw "  one draw", names: people(count), teams:, ratings: Array.new(count) { rand(range) }
    end
  end,

  teams: lambda do
    _, *sides = File.readlines(File.expand_path("../test/fixtures/tables/sides.csv", __dir__), chomp: true)
    names, *balance = sides.map { _1.split(",") }.transpose
    time_of_draw("a tournament of 32", names:, teams: 8, balance:, sampling: :exact)
    [500, 5000].each do |count|
      time_of_draw "#{count} in tens, half in pairs", names: people(count), team_size: 10,
                                                      together: (0...count / 2).each_slice(2).to_a
    end
  end
}.freeze
