# frozen_string_literal: true

require "securerandom"
require "tempfile"
require "tmpdir"

def people(count) = Array.new(count) { |index| "Name #{index}" }

def roster_file(rows)
  lines = Array.new(rows) { |row| "#{row},Name #{row},name#{row}@example.com,2030-04-01\n" }
  Tempfile.new(%w[roster .csv]).tap { |file| file.write("No,Name,Mail,Date\n", lines.join) && file.flush }
end

def rounds(count, seed, **spec)
  (1..count).each_with_object([]) do |round, draws|
    draws << Amidakuji.draw(**spec, after: draws.last, seed: "#{seed} #{round}")
  end
end

# Holds the search against every allowed outcome. With no bias, chi-square is near its degrees of freedom.
def bias(name, allowed, each: 1000, **spec)
  draws = Array.new(allowed.size * each) { |seed| Amidakuji.draw(**spec, sampling: :search, seed:).results.map(&:last) }
  counts = draws.tally
  abort "#{name}: the outcomes are not those that are allowed" unless counts.keys.sort == allowed.sort
  chi_square = counts.values.sum { |count| ((count - each)**2).fdiv(each) }
  line name, "#{allowed.size} outcomes", "chi-square #{chi_square.round}", "#{counts.values.minmax.join(" to ")} times"
end

# The sections of the benchmark that hold draws.
DRAW_SECTIONS = {
  draws: lambda do
    names = Array.new(1000) { |index| "Name #{index}" }
    ours, theirs = Stopwatch.race(-> { Amidakuji.draw(names:).results }, -> { names.shuffle(random: SecureRandom) })
    line "results of a draw, 1,000 names", Stopwatch.show(ours), "shuffle #{Stopwatch.show(theirs)}",
         times(theirs / ours)
    [8, 100, 1000].each do |count|
      seconds, = Stopwatch.race(-> { Amidakuji.draw(names: names.first(count)).board })
      line "board of a draw, #{count} names", Stopwatch.show(seconds)
    end
    odds = -> { Amidakuji.odds(width: 200, rungs: 10**9) }
    line "odds, 200 lines, a billion rungs", Stopwatch.show(Stopwatch.race(odds)[0])
  end,

  raffle: lambda do
    small, large = [100_000, 1_000_000].map { |rows| roster_file(rows) }
    raffle = lambda { |file|
      lambda {
        Amidakuji.draw(names: Amidakuji::Roster.load(file.path).names, prizes: %w[a b c]).by_prize
      }
    }
    (quick, less), (slow, more) = Stopwatch.first_calls(raffle.call(small), raffle.call(large))
    line "a raffle, 100,000 to a million rows", "time #{times(slow / quick)}", "memory #{times(more / less)}",
         "#{Stopwatch.show(quick)}, #{less} MB to #{Stopwatch.show(slow)}, #{more} MB"
    require "csv"
    ours, theirs = Stopwatch.race(raffle.call(small), -> { CSV.read(small.path).drop(1).sample(3).map { _1[1] } })
    line "a raffle from 100,000 rows", Stopwatch.show(ours), "CSV.read #{Stopwatch.show(theirs)}", times(theirs / ours)
  rescue LoadError
    line "a raffle from 100,000 rows", "skipped: this Ruby has no csv gem"
  end,

  rules: lambda do
    families = lambda { |count, size|
      { names: people(count), exchange: true, apart: people(count).each_slice(size).to_a }
    }
    pairs = families.call(10, 2)[:apart]
    cases = { "14 with four couples, in a circle" => { **families.call(8, 2), names: people(14), circle: true },
              "two families of 15" => families.call(30, 15), "three families of 10" => families.call(30, 10),
              "100 in fours" => families.call(100, 4),
              "34 in 6 balanced teams, five pairs apart" =>
                { names: people(34), teams: 6, apart: pairs, balance: %w[a b] * 17 } }
    cases.each do |name, spec|
      avoid = Amidakuji.draw(**spec, seed: "last year").results
      seconds = Array.new(100) { |seed| Stopwatch.time(-> { Amidakuji.draw(**spec, avoid:, seed:) }, 1) }.sort
      line name, Stopwatch.show(seconds[50]), "slowest #{Stopwatch.show(seconds.last)}"
    end
  end,

  workbooks: lambda do
    next line("workbooks", "skipped: LibreOffice is missing") unless system("soffice", "--version", out: File::NULL)

    tables = [10_000, 100_000].map { |rows| roster_file(rows) }
    read = ->(path) { -> { Amidakuji::Roster.load(path).names } }
    Dir.mktmpdir do |folder|
      # An .xls has room for 65,536 rows.
      %w[xlsx ods].each do |kind|
        system("soffice", "--headless", "--convert-to", kind, "--outdir", folder, *tables.map(&:path), out: File::NULL)
        small, large = tables.map { read.call("#{folder}/#{File.basename(_1.path, ".csv")}.#{kind}") }
        (quick, less), (slow, more), (csv,) = Stopwatch.first_calls(small, large, read.call(tables.last.path))
        line "100,000 rows of .#{kind}", Stopwatch.show(slow), "CSV #{Stopwatch.show(csv)}",
             "takes #{times(slow / csv)}"
        line "  10,000 to 100,000 rows", "time #{times(slow / quick)}", "memory #{times(more / less)}", "#{more} MB"
      end
    end
  end,

  export: lambda do
    jobs = [10_000, 100_000].map do |rows|
      roster = Amidakuji::Roster.load(roster_file(rows).path)
      draw = Amidakuji.draw(names: roster.names, prizes: %w[tea])
      -> { draw.to_xlsx(roster:) }
    end
    (quick, less), (slow, more) = Stopwatch.first_calls(*jobs)
    line "writing 100,000 rows of .xlsx", Stopwatch.show(slow), "#{more} MB"
    line "  10,000 to 100,000 rows", "time #{times(slow / quick)}", "memory #{times(more / less)}"
  end,

  rounds: lambda do
    [[24, 6, 5, 40], [35, 7, 4, 20], [200, 25, 4, 2], [1000, 100, 4, 1]].each do |count, teams, length, tries|
      spec = { names: people(count), teams: }
      series = Array.new(tries) { |seed| rounds(length, seed, **spec) }
      search = Stopwatch.time(-> { Amidakuji.draw(**spec, after: series.first[-2]) }, 3)
      plain, = Stopwatch.race(-> { Amidakuji.draw(**spec) })
      line "#{count} in #{teams} teams, round #{length}", Stopwatch.show(search), "plain #{Stopwatch.show(plain)}",
           "#{series.flatten.sum(&:repeats).fdiv(tries).round(2)} repeats in all rounds"
    end
  end,

  series: lambda do
    { "a rota" => { prizes: %w[cook wash wash shop bins] }, "an order" => {}, "teams of 5" => { teams: 10 },
      "an exchange" => { exchange: true } }.each do |name, stakes|
      year = -> { rounds(52, "year", names: people(50), **stakes) }
      line "52 rounds of 50, #{name}", Stopwatch.show(Stopwatch.time(year, 1))
    end
    { "6 people and 14 duties" => [6, [*"a".."n"]], "35 and 10 duties for four each" => [35, [*"a".."j"] * 4] }
      .each do |name, (count, duties)|
        year = -> { Amidakuji.draw(names: people(count), duties:, date: "2027-01-04", every: :week, rounds: 52) }
        line "52 rounds of #{name}", Stopwatch.show(Stopwatch.time(year, 5))
      end
  end,

  long_series: lambda do
    { "100 prizes" => { prizes: Array.new(100) { "Duty #{_1 % 20}" } }, "5 prizes" => { prizes: %w[a b c d e] },
      "an order" => {}, "teams of 5" => { teams: 40 }, "an exchange" => { exchange: true } }.each do |name, stakes|
      first = Amidakuji.draw(names: people(200), **stakes, seed: 1)
      year, decade = [52, 520].map do |count|
        Stopwatch.time(-> { (2..count).reduce(first) { |last, seed| last.next_round(seed:) } }, 1)
      end
      line "52 and 520 rounds of 200, #{name}", Stopwatch.show(year), Stopwatch.show(decade),
           "#{(decade / year).round(1)}x"
    end
  end,

  search: lambda do
    office = ->(count, size) { { names: people(count), exchange: true, apart: people(count).each_slice(size).to_a } }
    letters = { names: %w[a1 a2 b1 b2 c1 c2 d1 d2], teams: 4, balance: %w[a a b b c c d d],
                apart: [%w[a1 b1 b2], %w[a2 c1 c2], %w[a2 d1 d2]] }
    { "an exchange of 80 in 4 departments" => office.call(80, 20), "of 200 in 10" => office.call(200, 20),
      "of 1,000 in 5, in one circle" => { **office.call(1000, 200), circle: true },
      "25 couples in 2 teams" => { **office.call(50, 2), exchange: false, teams: 2 },
      "200 in 25 teams, in groups of 8" => { **office.call(200, 8), exchange: false, teams: 25 },
      "8 in 4 balanced teams" => letters }.each do |name, spec|
      auto, search = %i[auto search].map { |sampling| Stopwatch.time(-> { Amidakuji.draw(**spec, sampling:) }, 3) }
      line name, Stopwatch.show(auto), "search alone #{Stopwatch.show(search)}"
    end
  end,

  bias: lambda do
    names = %w[a b c d e f]
    couples = [%w[a b], %w[c d]]
    forbidden = names.zip(names) + couples + couples.map(&:reverse)
    exchanges = names.permutation.reject { |got| names.zip(got).intersect?(forbidden) }
    is_circle = ->(got) { Enumerator.produce("a") { got[names.index(_1)] }.first(6).uniq.size == 6 }
    teams = %w[x x y y z z].permutation.uniq.select { |got| got[0] != got[1] && got[2] == got[3] }
    { "an exchange of 6, two couples" => [exchanges, { exchange: true, apart: couples }],
      "the same in a circle" => [exchanges.select(&is_circle), { exchange: true, apart: couples, circle: true }],
      "6 in 3 teams, apart and together" => [teams, { teams: %w[x y z], apart: [%w[a b]], together: [%w[c d]] }] }
      .each { |name, (allowed, spec)| bias(name, allowed, names:, **spec) }
  end,

  tickets: lambda do
    spec = { names: people(1_000_000), prizes: %w[a b c] }
    weights = Array.new(1_000_000) { |index| (index % 10) + 1 }
    with, without = Stopwatch.race(-> { Amidakuji.draw(**spec, weights:) }, -> { Amidakuji.draw(**spec) })
    line "a million names with tickets", Stopwatch.show(with), "without #{Stopwatch.show(without)}",
         "takes #{times(with / without)}"
  end
}.freeze
