# frozen_string_literal: true

# Random draws that use tickets, rounds, the search, positions, notes and changes.
class NewerDraws
  # Random rules and changes may well be these. Any other refusal is a fault.
  IMPOSSIBLE = %i[too_few_awards closed_group no_circle not_apart not_together apart_and_together too_tight
                  no_way_found change_breaks_rules no_tickets reserve_count unclear_stayer no_teams].freeze
  MOST_TRIES = 50

  def initialize(random)
    @random = random
  end

  def draw
    MOST_TRIES.times do
      draw = attempt
      return draw if draw.as_json["version"] == 2
    rescue Amidakuji::DrawError => e
      raise unless self.class::IMPOSSIBLE.include?(e.code == :on_date ? e.details.dig("cause", "code").to_sym : e.code)
    end
    raise "no draw came of #{MOST_TRIES} tries"
  end

  private

  def attempt
    stakes = one_of({}, { exchange: true }, { teams: number(2..4) }, { prizes: some(%w[a a b c d -] * 2, 1..9) })
    past = Array.new(number(0..3)).reduce(nil) { |after, _| Amidakuji.draw(names:, **stakes, after:, seed:) }
    spec = with_rules({ names:, **stakes, after: past })
    held = chance ? Amidakuji.draw(**spec, seed:) : sealed(spec).reveal(words: [seed.to_s])
    Array.new(number(0..4)).reduce(held) { |so_far, _| change(so_far) }
  end

  def number(range) = @random.rand(range)
  def chance = number(0..1).zero?
  def seed = number(0..999_999)
  def one_of(*choices) = choices.sample(random: @random)
  def some(list, counts) = list.sample(number(counts), random: @random)
  def names = some([*"A".."J", "佐藤", "佐藤"], 6..11)

  # The secret is fixed, so that a failure can be repeated.
  def sealed(spec) = Amidakuji::SealedDraw.parse(Amidakuji::SealedDraw.new(**spec).as_json.merge("secret" => seed.to_s))

  def with_rules(spec)
    people = [*spec[:names].each_index]
    groups = -> { Array.new(number(0..2)) { some(people, 2..2) } }
    avoid = some(people.zip(Amidakuji.draw(**spec.except(:after), seed:).results.map(&:last)), 0..3)
    spec = spec.merge(avoid:, sampling: one_of(:auto, :search))
    if spec[:teams]
      spec.merge(apart: groups.call, together: groups.call, balance: (people.map { number(0..1).to_s } if chance))
    elsif spec[:exchange]
      spec.merge(apart: groups.call, circle: chance, notes: people.map { one_of("", "tea", "a\nb") })
    else
      chance ? spec : with_tickets(spec, people)
    end
  end

  def with_tickets(spec, people)
    once = spec.values_at(:prizes, :after).all?
    spec.merge(weights: (people.map { number(0..4) } unless once && chance), once:, after: (spec[:after] if once),
               sampling: :auto, reserves: spec[:prizes] ? number(0..1) : 0)
  end

  def change(draw)
    chance || draw.spec[:prizes] ? draw.without(number(0...draw.names.size)) : draw.with(one_of(*"A".."L"))
  end
end
