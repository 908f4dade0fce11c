# frozen_string_literal: true

module SeriesModel
  Member = Struct.new(:id, :name, :rating, :side)

  # `results` are texts, or in an exchange members. `apart` and `together` have none.
  Rule = Struct.new(:kind, :people, :results)

  # All that a series was asked for, in plain lists. It asks the gem nothing.
  #
  # list::    those on the list of the latest round, and after them any who have joined it
  # present:: those who are in it now, in the order of the results
  # gone::    those who have left it
  # waiting:: the `only` rules that could not be kept when their person came in
  # winners:: those who have had a prize before this round, or left this one with it
  Ledger = Struct.new(:stakes, :rules, :list, :present, :gone, :waiting, :winners, keyword_init: true) do
    def with(**changes) = self.class.new(**to_h, **changes)
    def listed = list - gone
    def rules_of(kind) = rules.select { _1.kind == kind }

    def after_round(round, got)
      list = round[:list] || listed
      kept = rules.filter_map { less_those(_1, round[:forget]) }
      now = with(rules: added(kept, round[:rules]), list:, present: list - round[:absent], gone: [],
                 winners: winners | got.keys.select { prize?(got[_1]) })
      now.with(waiting: now.rules_of(:only).reject { now.possible?(_1) })
    end

    def after_leaving(leaver, got)
      with(present: present - [leaver], gone: gone + [leaver], winners: winners | [leaver].select { prize?(got[_1]) })
    end

    def after_joining(joiner, own_rules)
      now = with(rules: added(rules, own_rules), list: list | [joiner], present: present + [joiner],
                 gone: gone - [joiner])
      now.with(waiting: waiting | now.rules_of(:only).select { _1.people == [joiner] && !now.possible?(_1) })
    end

    # What someone can get.
    def results
      return present if stakes[:exchange]
      return %w[A B C D].product(%w[1 2 3 4]).map(&:join).sort_by(&:reverse) if stakes[:seats]
      return Array.new(present.size.fdiv(stakes[:team_size]).ceil) { "Team #{_1 + 1}" } if stakes[:team_size]

      stakes[:teams] || (stakes[:prizes] && [*stakes[:prizes], "-"]) || [*"1"..present.size.to_s]
    end

    def possible?(rule) = results.any? { among?(_1, rule.results) }
    def prize?(result) = stakes[:once] && stakes[:prizes].include?(result)
    def teams? = stakes.key?(:teams) || stakes.key?(:team_size)

    # A rule that is broken by what each has `got`. Anyone who has nothing yet breaks none.
    def broken_by(got)
      return :once if winners.any? { prize?(got[_1]) }
      return :own_name if got.any? { |member, result| member == result }

      (rules - waiting).find { |rule| !kept?(rule, got) }
    end

    private

    def kept?(rule, got)
      people = rule.people.select { got.key?(_1) }
      case rule.kind
      when :apart then people.permutation(2).none? { |one, other| near?(got[one], got[other], other) }
      when :together then people.combination(2).all? { |pair| side_by_side?(*got.values_at(*pair)) }
      when :only then people.all? { got[_1] == "-" || among?(got[_1], rule.results) }
      else people.none? { among?(got[_1], rule.results) }
      end
    end

    def near?(own, theirs, other)
      return own == other if stakes[:exchange]

      stakes[:seats] ? steps_between(own, theirs).max <= 1 : own == theirs
    end

    def side_by_side?(own, theirs) = stakes[:seats] ? steps_between(own, theirs) == [1, 0] : own == theirs
    def steps_between(seat, other) = seat.bytes.zip(other.bytes).map { |one, two| (one - two).abs }

    def among?(result, results)
      results.include?(result) || (stakes[:seats] && results.include?(result[1] <= "2" ? "front" : "back"))
    end

    # A new `only` replaces that person's. Any other rule adds.
    def added(old, new)
      replaced = new.select { _1.kind == :only }.map(&:people)
      again = new.flat_map { [_1, Rule.new(_1.kind, _1.people.reverse, _1.results)] }
      old.reject { _1.kind == :only && replaced.include?(_1.people) } - again + new
    end

    def less_those(rule, forgotten)
      people = rule.people - forgotten
      Rule.new(rule.kind, people, rule.results) if people.size > (rule.results ? 0 : 1)
    end
  end
end
