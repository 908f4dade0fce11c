# frozen_string_literal: true

require_relative "random_series"

# The latest round of a random series of duties, which may have begun as one of prizes.
class RandomDuties < RandomSeries
  IMPOSSIBLE = [*RandomSeries::IMPOSSIBLE, :nobody_for_duty, :all_absent].freeze

  private

  def names = some([*"A".."E", "佐藤", "佐藤"], 2..6)

  def dates = chance ? {} : { date: "2027-01-31", every: :month, away: { 0 => "2027-03-01..2027-03-31" } }

  def attempt
    duties = some(%w[a a a b b c d e f g -], 1..11)
    people = names
    never = people.each_index.to_h { [_1, some(duties, 0..2)] }.select { chance }
    first = Amidakuji.draw(names: people, one_of(:duties, :duties, :prizes) => duties, never:, **dates, seed:)
    Array.new(number(0..5)).reduce(changed(first)) { |last, _| changed(duties_after(last, duties)) }
  end

  def duties_after(last, duties)
    spec = { after: last, duties:, absent: some([*1...last.names.size], 0..2), sampling: one_of(:auto, :auto, :search) }
    number(0..3).zero? ? sealed(spec).reveal(words: [seed.to_s]) : Amidakuji.draw(**spec, seed:)
  end

  def change(draw)
    people = [*draw.names.each_index]
    people.size > 1 && chance ? draw.swap(*some(people, 2..2)) : draw.without(one_of(*people))
  rescue Amidakuji::DrawError => e
    IMPOSSIBLE.include?(e.code) || e.code == :too_few_left ? draw : raise
  end
end
