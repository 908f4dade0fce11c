# frozen_string_literal: true

require "date"
require_relative "../test_helper"

class RotaTest < TestCase
  HOUSE = { names: %w[Ana Ben Chloe], duties: %w[Kitchen Bathroom Bins Hoover Shopping], seed: 1 }.freeze
  MONDAY = Date.new(2027, 1, 4)

  def rota(**keywords) = Amidakuji.draw(**HOUSE, date: MONDAY, every: :week, rounds: 4, **keywords)
  def missed(draw, name) = draw.dates.zip(draw.history[name]).reject(&:last).map { (_1.first - MONDAY).to_i }

  def test_results_have_a_pair_for_each_duty_and_take_a_callers_objects
    draw = Amidakuji.draw(**HOUSE)
    assert_equal [HOUSE[:names], HOUSE[:duties].sort], [draw.names, draw.results.map(&:last).sort]
    assert_equal draw.results.map { |name, duty| [name.to_sym, duty] }, draw.results(%i[Ana Ben Chloe])
    assert_equal draw.by_prize.transform_values { _1.map(&:to_sym) }, draw.by_prize(%i[Ana Ben Chloe])
    assert_equal draw.results.group_by(&:first).transform_values { [_1.map(&:last)] }, draw.history
  end

  def test_a_slip_has_all_of_its_persons_duties_and_no_other
    draw = Amidakuji.draw(**HOUSE)
    draw.slips.each do |name, page|
      assert_equal draw.history[name].first, HOUSE[:duties].select { page.include?(_1) }
    end
  end

  def test_someone_with_no_duty_has_the_blank_and_an_empty_round
    draw = Amidakuji.draw(names: %w[Ana Ben], duties: %w[Bins], never: { "Ben" => "Bins" }, blank: "Off")
    assert_equal [[%w[Ana Bins], %w[Ben Off]], [[]]], [draw.results, draw.history["Ben"]]
  end

  def test_holidays_are_ranges_or_days_as_dates_or_as_text
    [(MONDAY + 7)..(MONDAY + 14), (MONDAY + 1)...(MONDAY + 21), "2027-01-11".."2027-01-18", "2027-01-11..2027-01-18",
     [MONDAY + 7, "2027-01-18"]].each { assert_equal [7, 14], missed(rota(away: { "Ben" => _1 }), "Ben") }
    assert_equal [0, 14, 21, 28], rota(away: { nil => MONDAY + 7 }).dates.map { (_1 - MONDAY).to_i }
    assert_raises(DrawError) { rota(away: { "Ben" => MONDAY.. }) }
    assert_raises(TypeError) { rota(date: Time.now) }
  end

  def test_the_keyword_away_replaces_the_holidays_that_the_series_had
    first = rota(away: { "Ben" => MONDAY + 21 })
    assert_equal [21], missed(first.next_round(from: MONDAY + 7), "Ben")
    assert_empty missed(first.next_round(from: MONDAY + 7, away: {}), "Ben")
  end

  def test_its_record_and_its_keywords_give_it_again
    draw = rota(away: { "Ben" => MONDAY + 21 })
    assert_equal [draw] * 2, [Draw.parse(draw.to_json), Amidakuji.draw(**draw.spec, seed: draw.seed)]
    assert_equal MONDAY + 28, Marshal.load(Marshal.dump(draw)).next_round.date
  end

  def test_a_seal_covers_the_date_of_its_one_round
    sealed = SealedDraw.new(**HOUSE.except(:seed), date: MONDAY)
    refute_equal sealed, SealedDraw.parse(sealed.as_json.merge("date" => "2027-01-05"))
    assert_raises(DrawError) { SealedDraw.new(**HOUSE.except(:seed), rounds: 2) }
  end

  def test_the_sheet_for_a_wall_has_a_row_for_each_round_and_no_tallies
    draw = rota
    headings, *rows = draw.render_history(by_prize: true).lines.map(&:split)
    assert_equal [["Date", *HOUSE[:duties]], draw.dates.map(&:to_s)], [headings, rows.map(&:first)]
    assert_equal draw.by_prize.values.flatten, rows.last.drop(1)
  end
end
