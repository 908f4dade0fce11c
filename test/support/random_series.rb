# frozen_string_literal: true

require_relative "newer_draws"

# The latest round of a random series, in which people are absent, excused, and come and go.
class RandomSeries < NewerDraws
  IMPOSSIBLE = [*NewerDraws::IMPOSSIBLE, :nothing_to_swap, :swap_breaks_rules, :no_way_with_tickets,
                :newcomer_lacks, :ambiguous_name, :team_count, :lone_exchange].freeze

  private

  def attempt
    stakes = one_of({}, { exchange: true }, { teams: number(2..3) }, { prizes: some(%w[a a b c -] * 2, 1..9) })
    once = stakes.key?(:prizes) && number(0..2).zero?
    first = Amidakuji.draw(**with_rules({ names:, **stakes }), once:, seed:)
    Array.new(number(1..6)).reduce(changed(first)) { |last, _| changed(round_after(last)) }
  end

  def round_after(last)
    list = number(0..3).zero? ? { names: } : {}
    weights = last.spec[:once] ? {} : { weights: nil }
    avoid = some(last.results, 0..3)
    absent = some([*1...last.names.size].first(3), 0..2)
    spec = { after: last, **list, **weights, avoid:, absent:, sampling: one_of(:auto, :search) }
    number(0..3).zero? ? sealed(spec).reveal(words: [seed.to_s]) : Amidakuji.draw(**spec, seed:)
  end

  def changed(draw) = Array.new(number(0..2)).reduce(draw) { |so_far, _| change(so_far) }

  def change(draw)
    people = [*draw.names.each_index]
    return draw.swap(*some(people, 2..2)) if !draw.receivers && chance
    return draw.without(one_of(*people)) if draw.spec[:prizes] || (people.size > 5 && chance)

    draw.with(one_of(*"A".."L"), **rules_of_joiner(draw, people))
  rescue Amidakuji::DrawError => e
    IMPOSSIBLE.include?(e.code) || e.code == :too_few_left ? draw : raise
  end

  def rules_of_joiner(draw, people)
    results = draw.receivers ? people : draw.by_prize.keys
    { apart: draw.receivers || draw.spec[:teams] ? some(people, 0..1) : [],
      one_of(:only, :never) => some(results, 0..2) }
  end
end
