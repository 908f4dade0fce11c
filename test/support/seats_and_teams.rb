# frozen_string_literal: true

require_relative "newer_draws"

# Random seatings, and random teams with sizes, ratings or several lists of categories.
class SeatsAndTeams < NewerDraws
  IMPOSSIBLE = [*NewerDraws::IMPOSSIBLE, :no_seating, :too_few_seats, :too_few_places, :gap_not_met, :no_such_seat,
                :swap_breaks_rules, :nothing_to_swap, :move_breaks_rules, :no_room_there, :there_already].freeze
  PLANS = ["4x3", "2+2x4", "3+1x3", "oo. oo\nooo .o\n\nooo oo", "11 22\n11 22\n\n33 44\n33 44",
           "aaa oo ⑫⑫\naaa oo ⑫⑫", "o...o\no...o\no...o\nooooo", "o.o.o\nooooo\n.o.o.\n\n.o.o."].freeze
  PARTS = ["front", "back", "row 2", "A1", "B3", "A1:C2", "table 1", "table 12"].freeze

  private

  def attempt
    stakes = chance ? -> { { seats: one_of(*PLANS) } } : -> { { teams: } }
    past = Array.new(one_of(0, 0, 0, 1, 3)).reduce(nil) do |after, _|
      Amidakuji.draw(names:, **stakes.call, after:, seed:)
    end
    spec = with_rules({ names:, **stakes.call, after: past })
    held = chance ? Amidakuji.draw(**spec, seed:) : sealed(spec).reveal(words: [seed.to_s])
    Array.new(number(0..3)).reduce(held) { |so_far, _| change(so_far) }
  end

  def teams = chance ? number(2..4) : %w[9 Car 1 Van].first(number(2..4)).to_h { [_1, number(2..7)] }

  def with_rules(spec)
    people = [*spec[:names].each_index]
    groups = -> { Array.new(number(0..2)) { some(people, 2..one_of(2, 2, 3)) } }
    balance = Array.new(one_of(0, 0, 1, 2)) { people.map { number(0..1).to_s } }
    spec.merge(apart: groups.call.map { _1.first(2) }, together: groups.call.drop(balance.size),
               balance: (balance if balance.any?), absent: some(people, 0..1),
               sampling: one_of(:auto, :auto, :search),
               **(spec[:seats] ? at_desks(people) : in_teams(spec[:teams], people)))
  end

  def at_desks(people) = %i[only never].to_h { |rule| [rule, some(people, 0..2).to_h { [_1, some(PARTS, 1..1)] }] }

  def in_teams(teams, people)
    never = some(people, 0..2).to_h { [_1, Hash === teams ? teams.keys.first : "Team 1"] }
    return { never: } if chance

    unit = one_of(1, 0.5, 0.001, 125)
    { never:, ratings: people.map { (number(-2..40) * unit).round(3) }, rating_gap: one_of(nil, nil, 8 * unit),
      rating_by: one_of(:mean, :total) }
  end

  def change(draw)
    someone = -> { number(0...draw.names.size) }
    one_of(-> { draw.without(someone.call) }, -> { draw.swap(someone.call, someone.call) },
           -> { draw.move(someone.call, to: place_in(draw)) }, -> { join(draw) }, -> { join(draw) }).call
  end

  def place_in(draw) = draw.seats? ? one_of(*%w[A1 B3 C2 B1 A3]) : one_of(*draw.by_prize.keys)

  def join(draw)
    people = [*draw.names.each_index]
    spec = draw.spec
    draw.with(one_of(*"A".."L"), apart: some(people, 0..1), together: chance ? [] : some(people, 0..1),
                                 one_of(:only, :never) => (place_in(draw) if chance),
                                 rating: (one_of(*spec[:ratings]) if spec[:ratings] && chance),
                                 category: (number(0..1).to_s if spec[:balance] && chance))
  end
end
