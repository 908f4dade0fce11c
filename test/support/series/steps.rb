# frozen_string_literal: true

module SeriesModel
  # Makes up what an organiser might ask for next.
  class Steps
    STAKES = [{}, { exchange: true }, { exchange: true, circle: true }, { prizes: %w[mug tea] },
              { prizes: %w[mug], once: true }, { teams: %w[Red Blue Green] }, { team_size: 3 },
              { teams: %w[Red Blue], balance: true }, { teams: %w[Red Blue], ratings: true }, { seats: "4x4" }].freeze
    NAMES = ["John Smith", "John Smith", "Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gil", "Hal", "佐藤", "O’Brien"].freeze

    def initialize(seed)
      @random = Random.new(seed)
      @everyone = NAMES.each_with_index.map do |name, number|
        Member.new("p#{number}@example.org", name, @random.rand(1..9), one_of(%w[f m]))
      end
    end

    # The first has both John Smiths. A later one has the same list, a new one, or a filter on all so far.
    def round(ledger, members)
      list = (some(@everyone, 6..9) | @everyone.first(members.empty? ? 2 : 0) if members.empty? || chance)
      round = { list:, left_out: list && chance ? members - list : [], rules: [], seed: @random.rand(1000),
                absent: some(list || ledger.listed, 0..2), forget: [] }
      now = ledger.after_round(round, {})
      round.merge(rules: rules_for(now, some(now.present, 0..2)).select { restatable?(now, _1.kind) },
                  forget: forgotten(now))
    end

    def change(ledger, members)
      present = ledger.present
      case one_of(kinds_of_change(ledger))
      when :with then joining(ledger, members)
      when :swap then { swap: some(present, 2..2) }
      when :move then { move: one_of(present), to: one_of(ledger.stakes[:teams] || ledger.results) }
      else { without: one_of(present) }
      end
    end

    private

    def chance = @random.rand(2).zero?
    def one_of(list) = list.sample(random: @random)
    def some(list, counts) = list.sample(@random.rand(counts), random: @random)
    def twins = @everyone.first(2)

    def kinds_of_change(ledger)
      stakes = ledger.stakes
      [(:without if ledger.present.size > 5), (:with unless stakes[:prizes] || ledger.present.size > 9),
       (:swap unless stakes[:exchange]), (:move if stakes[:teams] || stakes[:seats])].compact
    end

    # A John Smith joins by his name alone, so only while the other is in.
    def joining(ledger, members)
      outside = @everyone - ledger.present
      outside -= twins if (twins - outside).empty?
      joiner = one_of(outside)
      rules = twins.include?(joiner) ? [] : rules_for(ledger, some([joiner], 0..1))
      { with: joiner, rules: rules.reject { _1.kind == :only && members.include?(joiner) } }
    end

    def forgotten(ledger)
      return [] unless @random.rand(6).zero? && %i[apart together only never].all? { restatable?(ledger, _1) }

      some(ledger.rules.flat_map(&:people) - twins, 1..1)
    end

    # In Ruby, a keyword has all the rules of its kind. It cannot name a John Smith who is away, or a
    # place past the last, and an `only` that is given anew does not wait.
    def restatable?(ledger, kind)
      named = ledger.rules_of(kind).flat_map { [*_1.people, *_1.results] }
      unknown = (twins - ledger.listed) + (named.grep(/\A\d+\z/) - ledger.results)
      !named.intersect?(unknown) && ledger.waiting.none? { _1.kind == kind }
    end

    # Each is about other people than the one before.
    def rules_for(ledger, people)
      others = (ledger.present - people).shuffle(random: @random)
      people.filter_map do |member|
        rule = rule_for(ledger, member, others.pop)
        rule unless rule.kind == :together && ledger.rules_of(:together).flat_map(&:people).intersect?(rule.people)
      end
    end

    def rule_for(ledger, member, other)
      stakes = ledger.stakes
      kinds = [*(%i[only never] unless stakes[:team_size]), *(%i[apart together] if ledger.teams? || stakes[:seats]),
               *(%i[apart] if stakes[:exchange])]
      kind = one_of(kinds)
      return Rule.new(kind, [member, other]) if %i[apart together].include?(kind)

      results = stakes[:seats] ? %w[front back] : ledger.results - [member, "-"]
      Rule.new(kind, [member], some(results, results.size > 3 && kind == :only ? 3..4 : 1..1))
    end
  end
end
