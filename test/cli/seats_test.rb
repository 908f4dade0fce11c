# frozen_string_literal: true

require_relative "../test_helper"

# Seats, sizes and ratings from files, and the same from Ruby.
class SeatsCommandTest < TestCase
  CLASS = "Name,Front,Seat,Rating\nAnn,○,,7.5\nBo,,C3,3\nCy,no,-,1\nDi,,,\"2,5\"\nEd,,,4\n"

  def test_columns_give_what_the_keywords_do
    write("class.csv", CLASS)
    names = %w[Ann Bo Cy Di Ed]
    { %w[--seats 3x3 --only-column Front --only-column Seat --never Cy=A1] =>
        { seats: "3x3", only: { "Ann" => :front, "Bo" => "C3" }, never: { "Cy" => ["A1"] } },
      %w[--teams Van*4,Car*2 --rating-column Rating --rating-gap 2.5] =>
        { teams: { "Van" => 4, "Car" => 2 }, ratings: [7.5, 3, 1, 2.5r, 4], rating_gap: 2.5 },
      %w[--team-size 2 --absent Ed] => { team_size: 2, absent: %w[Ed] },
      %w[--only Ann=2] => { only: { "Ann" => 2 } } }.each do |flags, keywords|
      draw = Draw.parse(amidakuji(*%w[draw --names-file class.csv --seed 1 --format json], *flags))
      assert_equal Amidakuji.draw(names:, **keywords, seed: 1).spec, draw.spec
      assert_equal draw, Amidakuji.draw(**draw.spec, seed: 1)
    end
  end

  def test_a_column_of_ratings_is_no_column_of_categories
    write("class.csv", CLASS)
    draw = %w[draw --names-file class.csv --teams 2]
    assert_complains(/5 different values among 5 people.*--rating-column/, *draw, "--balance-column", "Rating")
    assert_complains(/line 2: the rating of "Ann" is "○"/, *draw, "--rating-column", "Front")
  end

  def test_the_workbook_has_the_chart_as_a_sheet
    amidakuji(*%w[draw --names Ann,Bo,Cy --seats 2+1x1 --only Ann=A1 --only Bo=C1 --view teacher -o seats.xlsx])
    chart = Amidakuji::Roster.load(File.join(folder, "seats.xlsx"), sheet: "Seating chart", column: 1, heading: false)
    assert_equal [%w[Bo], %w[Cy], %w[Ann]], [chart.names, chart.column(3), chart.column(4)]
  end

  def test_a_chart_holds_names_as_text_and_no_rule_or_seed
    draw = Amidakuji.draw(names: ["<b>&", *people(34)], seats: "6x6", never: { 1 => "row 6" }, seed: "hush")
    svg = draw.render(format: :svg, by_prize: true)
    assert_includes svg, "&lt;b&gt;&amp;"
    assert_empty (svg + draw.render(format: :html)).scan(/hush|row 6|<b>/)
  end
end
