# frozen_string_literal: true

require_relative "ledger"
require_relative "judge"
require_relative "steps"
require_relative "routes"

# Random series, in which people come, go and return, rules are added, and changes are made.
module SeriesModel
  # Takes each step by every route. Their records must be the same, and keep every rule of the ledger.
  # A refusal must come from all of them, and only where the judge finds no way either.
  class Walk
    # Every record that the first route gave, and how many steps were refused.
    attr_reader :records, :refusals

    def initialize(test, routes, seed)
      @test = test
      @routes = routes
      @steps = Steps.new(seed)
      @story = ["seed #{seed}"]
      @ledger = Ledger.new(stakes: Steps::STAKES[seed % Steps::STAKES.size], rules: [], list: [], present: [],
                           gone: [], waiting: [], winners: [])
      @latest = routes.map { nil }
      @members = []
      @got = {}
      @records = []
      @refusals = 0
    end

    def take(rounds)
      rounds.times do |number|
        hold(@steps.round(@ledger, @members))
        (number % 4).times { change(@steps.change(@ledger, @members)) } if @latest.first
      end
      self
    end

    private

    def hold(round)
      ledger = @ledger.after_round(round, @got)
      judge = Judge.new(ledger)
      got = ask(:round, round, ledger, ledger)
      return check(judge.fault_of_round(got)) if got

      check(judge.way?(ledger.results) { judge.fault_of_round(_1) } && :refused)
    end

    def change(step)
      before = @got
      ledger = @ledger
      ledger = ledger.after_leaving(step[:without], before) if step[:without]
      ledger = ledger.after_joining(step[:with], step[:rules]) if step[:with]
      got = ask(:change, step, @ledger, ledger)
      return check_trade(step, before, got) if step[:swap] || step[:move]

      check(got ? Judge.new(ledger).fault_of(got) : easy_way?(step, ledger.with(waiting: [])) && :refused)
    end

    def check_trade(step, before, got)
      one, other = step[:swap] || step[:move]
      wanted = before.merge(step[:swap] ? { one => before[other], other => before[one] } : { one => step[:to] })
      sizes = before.values.tally
      is_full = step[:move] && @ledger.teams? && sizes[step[:to]].to_i >= sizes[before[one]]
      is_a_change = wanted != before || wanted[one] == "-"
      is_sound = is_a_change && !is_full && !Judge.new(@ledger).fault_of_trade(before, wanted)
      @test.assert_equal is_sound && wanted, got || false, story
    end

    # An order or a seating is changed if it can be at all. Anywhere else, a way is found at least
    # if nobody else need move, but for one giver.
    def easy_way?(step, ledger)
      judge = Judge.new(ledger)
      return judge.way?(ledger.results) { judge.fault_of(_1) } if ledger.stakes.empty?

      ways = step[:with] ? ways_in(step[:with], ledger) : [way_out(step[:without])]
      ways.any? { !judge.fault_of(_1) }
    end

    def ways_in(joiner, ledger)
      return @got.map { |giver, receiver| @got.merge(giver => joiner, joiner => receiver) } if ledger.stakes[:exchange]

      (ledger.teams? ? @got.values : ledger.results).map { @got.merge(joiner => _1) }
    end

    def way_out(leaver) = @got.except(leaver).transform_values { _1 == leaver ? @got[leaver] : _1 }

    # What each got, or nil if the step was refused.
    def ask(question, step, given, ledger)
      @story << step
      records = @routes.zip(@latest).map { |route, record| route.public_send(question, record, step, given) }
      same = records.map { _1 && JSON.parse(_1).except("series") }
      same.drop(1).each { @test.assert_equal [same.first], [_1], story }
      return refused unless records.first

      @latest = records
      @records << records.first
      @ledger = ledger
      @members |= ledger.list
      @got = results_in(Amidakuji::Draw.parse(records.first))
    end

    def refused
      @story << "refused"
      @refusals += 1
      nil
    end

    def results_in(draw)
      present = @ledger.present
      @test.assert_equal present.map(&:name), draw.names, story
      @test.assert_equal present.zip(draw.ids).map { |member, id| id && member.id }, draw.ids, story
      present.zip(draw.receivers&.map { present[_1] } || draw.results.map(&:last)).to_h
    end

    def check(fault) = @test.refute(fault, proc { "#{fault}\n#{story.call}" })
    def story = proc { [@ledger.stakes, *@story].join("\n").gsub(/#<struct \S+Member id="(\w+)@.*?>/, '\1') }
  end
end
