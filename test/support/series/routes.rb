# frozen_string_literal: true

module SeriesModel
  # A way to ask. `round` and `change` take the last record, a step, and the ledger as it would be after
  # a round or is before a change. They give the next record, or nil if the step was refused.
  module Route
    private

    # As the manual has it: the second of two on a list is `John Smith #2`.
    def key(member, list)
      return member if String === member

      alike = list.select { _1.name == member.name }
      alike.size > 1 ? "#{member.name} ##{alike.index(member) + 1}" : member.name
    end

    def keys(members, list) = members.map { key(_1, list) }
    def position(member, list) = String === member ? member : list.index(member) || member.name

    def table(round)
      rows = round[:list].map { [*_1, "Y"] } + round[:left_out].map { [*_1, "N"] }
      ["Mail,Name,Rating,Side,In", *rows.map { _1.join(",") }].join("\n")
    end

    # Columns are named only for the first round, since a series remembers them.
    def table_flags(record, stakes)
      columns = { id_column: "Mail", balance_column: stakes[:balance] && ["Side"],
                  rating_column: stakes[:ratings] && "Rating" }
      { where: ["In=Y"], **(record ? {} : columns.compact) }
    end

    def stakes_flags(stakes)
      stakes.except(:balance, :ratings).transform_values { Array === _1 ? _1.join(",") : _1 }
    end

    # A joiner's side is given as that of someone who is there.
    def values_of(joiner, ledger)
      return {} if ledger.list.include?(joiner)

      alike = ledger.present.find { _1.side == joiner.side && _1.name != "John Smith" }
      { rating: (joiner.rating if ledger.stakes[:ratings]), category: (alike.name if ledger.stakes[:balance]) }.compact
    end

    def joiners_rules(step, ledger)
      own = step[:rules].to_h do |rule|
        others = rule.results || rule.people.drop(1)
        [rule.kind, others.map { position(_1, ledger.present) }]
      end
      own.merge(values_of(step[:with], ledger))
    end
  end

  class RubyRoute
    include Route

    def round(record, round, ledger)
      keywords = { absent: round[:absent].map { ledger.list.index(_1) }, **people(round[:list], ledger.stakes),
                   **rules(round, ledger), seed: round[:seed] }
      recorded do
        next Amidakuji::Draw.parse(record).next_round(**keywords) if record

        Amidakuji.draw(**ledger.stakes.except(:balance, :ratings), **keywords)
      end
    end

    def change(record, step, ledger)
      draw = Amidakuji::Draw.parse(record)
      at = ledger.present.method(:index)
      recorded do
        case step
        in { without: } then draw.without(at[without])
        in { swap: } then draw.swap(*swap.map(&at))
        in { move:, to: } then draw.move(at[move], to:)
        in { with: } then draw.with(with.name, **joiners_rules(step, ledger))
        end
      end
    end

    private

    def recorded
      yield.to_json
    rescue Amidakuji::DrawError
      nil
    end

    # A record has a column's values as numbers, in the order in which they first come.
    def people(list, stakes)
      return {} unless list

      sides = list.map(&:side)
      { names: list.map(&:name), ids: list.map(&:id), ratings: (list.map(&:rating) if stakes[:ratings]),
        balance: (sides.map { (sides.uniq.index(_1) + 1).to_s } if stakes[:balance]) }.compact
    end

    # A keyword replaces its kind, so it has them all.
    def rules(round, ledger)
      kinds = round[:forget].empty? ? round[:rules].map(&:kind) : %i[apart together only never]
      kinds.to_h do |kind|
        all = ledger.rules_of(kind).map do |rule|
          people, results = [rule.people, rule.results].map { |list| list&.map { position(_1, ledger.list) } }
          results ? [*people, results] : people
        end
        [kind, all]
      end
    end
  end

  class CommandRoute
    include Route

    def initialize(test) = @test = test

    def round(record, round, ledger)
      list = ledger.list
      flags = record ? { after: file("last.json", record) } : stakes_flags(ledger.stakes)
      flags.merge!(seed: round[:seed], absent: keys(round[:absent], list).join(","), forget: round[:forget].map(&:name))
      flags.merge!(names_file: file("list.csv", table(round)), **table_flags(record, ledger.stakes)) if round[:list]
      run("draw", *arguments(flags), *round[:rules].flat_map { typed(_1, list) })
    end

    def change(record, step, ledger)
      list = ledger.present
      typed = case step
              in { without: } then ["--without", key(without, list)]
              in { swap: } then ["--swap", keys(swap, list).join(",")]
              in { move:, to: } then ["--move", "#{key(move, list)}=#{to}"]
              in { with:, rules: }
                values = values_of(with, ledger).transform_values { "#{with.name}=#{_1}" }
                ["--with", with.name, *rules.flat_map { typed(_1, list) }, *arguments(values)]
              end
      run("amend", file("last.json", record), *typed)
    end

    private

    def file(name, content) = @test.send(:write, name, content)

    def arguments(flags)
      flags.reject { |_, value| value == "" }.flat_map do |flag, values|
        Array(values).flat_map { ["--#{flag}".tr("_", "-"), *(_1.to_s unless _1 == true)] }
      end
    end

    def typed(rule, list)
      ["--#{rule.kind}", [rule.people, rule.results].compact.map { keys(_1, list).join(",") }.join("=")]
    end

    def run(*arguments)
      record, _, status = @test.send(:run_command, *arguments, "--format", "json")
      record if status.zero?
    end
  end

  # The block calls the app's core, and gives nil for a refusal.
  class AppRoute
    include Route

    def initialize(&core) = @core = core

    def round(record, round, ledger)
      form = { after: record ? [{ name: "", text: record }] : [], seed: round[:seed].to_s }
      request = { **stakes_flags(ledger.stakes), forget: round[:forget].map(&:name) }
      if round[:list]
        form[:namesFile] = { name: "list.csv", text: table(round) }
        request.merge!(table_flags(record, ledger.stakes))
      else
        request[:listed] = { names: @core.call("latest", record)["listed"] }
      end
      keys = ledger.list.zip(request.dig(:listed, :names) || keys(ledger.list, ledger.list)).to_h
      recorded(@core.call("draw", form.merge(request: request.merge(chosen: chosen(round, keys)))))
    end

    def change(record, step, ledger)
      at = ledger.present.method(:index)
      changing = case step
                 in { without: } then { without: at[without] }
                 in { swap: } then { swap: swap.map(&at) }
                 in { move:, to: } then { move: [at[move], to] }
                 in { with: }
                   own = joiners_rules(step, ledger)
                   { with: own.merge(with: with.name, category: [*own[:category]]) }
                 end
      recorded(@core.call("change", [record, changing])&.fetch("held"))
    end

    private

    def recorded(held) = held && @core.call("render", [held["basis"], "record"])

    def chosen(round, keys)
      rules = round[:rules].group_by(&:kind).transform_values do |own|
        own.map do |rule|
          people = keys.values_at(*rule.people)
          rule.results ? { people:, results: rule.results.map { keys.fetch(_1, _1) } } : people
        end
      end
      { absent: keys.values_at(*round[:absent]), **rules }
    end
  end
end
