# frozen_string_literal: true

require_relative "../test_helper"

class RulesTest < TestCase
  SIX = %w[a b c d e f].freeze

  # Each is a draw, and its seats. With uneven teams there is a list for each choice of larger ones.
  UNIFORM = {
    { exchange: true, apart: [%w[a b c], %w[d e]] } => [SIX],
    { exchange: true, apart: [%w[a b], %w[b c]], avoid: [%w[a c], %w[d e], %w[f a]] } => [SIX],
    { exchange: true, circle: true } => [SIX],
    { exchange: true, circle: true, apart: [%w[a b], %w[c d]], avoid: [%w[e f], %w[a c]] } => [SIX],
    { teams: %w[x y z], apart: [%w[a b c], %w[a d]] } => [%w[x x y y z z]],
    { teams: %w[w x y z], apart: [%w[a b c]], avoid: [%w[a w], %w[a x], %w[d w], %w[e w], %w[f w], %w[f z]] } =>
      %w[w x y z].combination(2).map { %w[w x y z] + _1 },
    { prizes: %w[x x y], reserves: 1, avoid: [%w[a x], %w[b x], %w[b y], %w[c y]] } =>
      [["x", "x", "y", "Reserve 1", "-", "-"]],
    { avoid: SIX.zip(%w[1 2 3 4 5 6]) + [%w[a 2], %w[a 3], %w[b 1]] } => [%w[1 2 3 4 5 6]]
  }.freeze

  REFUSED = {
    { apart: [%w[a b]] } => "apart makes sense only with teams or an exchange",
    { teams: 2, circle: true } => "circle makes sense only with an exchange",
    { exchange: true, balance: SIX } => "balance makes sense only with teams",
    { teams: 2, reserves: 1 } => "reserves makes sense only with prizes",
    { prizes: %w[x], reserves: 6 } => "it must be from 0 to 5",
    { teams: 2, balance: %w[x] } => "a category for each of the 6 names",
    { teams: %w[x x] } => 'teams has "x" twice',
    { teams: 2, apart: [%w[a Zed]] } => 'apart has "Zed", who is not among the names',
    { teams: 2, apart: [%w[a b]], names: %w[a a b] } => 'apart has "a", which fits 2 people',
    { teams: 2, apart: [%w[a A]] } => "apart[0] has fewer than two people",
    { avoid: [%w[a]] } => "avoid[0] is not a pair",
    { exchange: true, apart: [%w[a b c d]] } => '"a", "b" and "c" may only get "e" or "f"',
    { prizes: %w[x], avoid: SIX.product(%w[x]) } => '"e" and "f" may only get "-"',
    { exchange: true, avoid: %w[a].product(SIX) } => '"a" may get nothing at all',
    { teams: 2, apart: [%w[a b c]] } => '"a", "b" and "c" cannot be kept apart in 2 even teams',
    { teams: 2, apart: [%w[a b], %w[b c], %w[c a], %w[e f]] } => '"a", "b" and "c" cannot be kept apart',
    { teams: 2, apart: %w[a].product(%w[b c d e]) } => '"d" and "e" cannot be kept apart',
    { teams: 2, apart: [%w[a c], %w[b c]], balance: %w[x x y y z z] } => '"a", "b" and "c" cannot be kept apart',
    { exchange: true, circle: true, avoid: %w[a b].product(%w[c d e f]) } => '"a" and "b" may only draw each other',
    { exchange: true, circle: true, apart: %w[a b].product(%w[d e f]) } => "they allow no one circle"
  }.freeze

  def test_every_allowed_outcome_is_equally_likely
    UNIFORM.each do |rules, seat_lists|
      allowed = seat_lists.flat_map { _1.permutation.to_a }.uniq.select { Reference.allowed?(SIX.zip(_1), **rules) }
      drawn = Array.new(allowed.size * 60) { |seed| Amidakuji.draw(names: SIX, **rules, seed:).results.map(&:last) }
      assert_equal allowed.sort, drawn.uniq.sort, rules
      assert_evenly_spread(drawn.tally.values)
    end
  end

  def test_what_makes_no_sense_or_cannot_be_met_is_refused_by_name
    REFUSED.each do |rules, cause|
      assert_refused(DrawError, /#{Regexp.escape(cause)}/) { Amidakuji.draw(names: SIX, **rules) }
    end
  end

  def test_a_group_of_one_keeps_nobody_apart
    assert_equal [%w[a b]], Amidakuji.draw(names: SIX, teams: 2, apart: [%w[c], %w[a b], []]).spec[:apart]
  end

  def test_real_groups_with_last_years_pairs_avoided
    [[14, people(8).each_slice(2), true], [30, people(30).each_slice(15)], [30, people(30).each_slice(10)],
     [100, people(100).each_slice(4)]].each do |count, groups, circle = false|
      rules = { exchange: true, circle:, apart: groups.to_a }
      rules[:avoid] = Amidakuji.draw(names: people(count), **rules, seed: "last year").results
      10.times do |seed|
        assert Reference.allowed?(Amidakuji.draw(names: people(count), **rules, seed:).results, **rules)
      end
    end
  end

  def test_a_class_is_balanced_and_keeps_pairs_apart
    rules = { teams: 6, apart: people(10).each_slice(2).to_a }
    balance = Array.new(34) { _1 < 19 ? "boy" : "girl" }
    30.times do |seed|
      draw = Amidakuji.draw(names: people(34), **rules, balance:, seed:)
      assert Reference.allowed?(draw.results, **rules)
      assert_equal [5, 5, 6, 6, 6, 6], draw.by_prize.values.map(&:size).sort
      assert_equal({ "boy" => [3, 3, 3, 3, 3, 4], "girl" => [2, 2, 2, 3, 3, 3] },
                   balance.zip(draw.results.map(&:last)).group_by(&:first).transform_values { _1.tally.values.sort })
    end
  end

  def test_balance_treats_equal_people_and_equal_teams_alike
    draws = Array.new(3000) { |seed| Amidakuji.draw(names: SIX + %w[g], teams: 3, balance: %w[x x x x y y z], seed:) }
    7.times do |person|
      assert_evenly_spread(draws.map { _1.results[person].last }.tally.fetch_values("Team 1", "Team 2", "Team 3"))
    end
    teams_of_g = draws.map { |draw| draw.by_prize.values.find { |team| team.include?("g") } }
    assert_evenly_spread(teams_of_g.flat_map { |team| team & %w[a b c d] }.tally.fetch_values(*%w[a b c d]))
  end

  def test_reserves_leave_the_winners_as_they_were
    [[], [["Person 1", "cake"]]].product([*1..10]) do |avoid, seed|
      plain, with_reserves = [0, 2].map do |reserves|
        Amidakuji.draw(names: people(9), prizes: %w[cake tea], avoid:, reserves:, seed:)
      end
      assert_equal ["cake", "tea", "Reserve 1", "Reserve 2"], with_reserves.by_prize.keys
      assert_equal plain.by_prize, with_reserves.by_prize.slice("cake", "tea")
    end
  end
end
