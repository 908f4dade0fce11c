# frozen_string_literal: true

require_relative "../test_helper"

# Names and prizes as people type them, and as spreadsheets save them.
class ListTest < TestCase
  def test_ways_to_write_the_same_names
    ["山田,Jo Ann,山田", " 山田、Jo Ann，　山田,\n", "山田\tJo Ann\t山田", "\uFEFF山田\r\n\r\nJo Ann \r\n山田",
     "```csv\n山田\nJo Ann\n山田\n```\n", ",,\n山田,Jo Ann,山田\n,,\n", %("山田","Jo Ann", "山田",""),
     %("山田"\n"Jo Ann"\n"山田"\n)].each do |text|
      assert_equal ["山田", "Jo Ann", "山田"], List.names(text), text
    end
  end

  def test_commas_and_quotes_in_a_name
    ["Lee, Jo\nBo \"B\"\n", %("Lee, Jo"\n"Bo ""B"""), %("Lee, Jo",Bo "B")].each do |text|
      assert_equal ["Lee, Jo", 'Bo "B"'], List.names(text), text
    end
    assert_equal ['"Ace"', '"Bo', "a;b"], List.names('"Ace","Bo,a;b')
  end

  def test_semicolons_do_not_pass_for_one_name
    assert_refused(DrawError, /separate names with commas/) { List.names("Ann;Bo;Cy") }
  end

  def test_a_long_line_is_refused_by_its_number
    assert_refused(ParseError, /line 2, .* over 200 characters/) { List.names("Ann\n#{"a" * 1_000_000}") }
  end

  def test_a_mention_loses_its_direction_marks
    assert_equal ["@Ann Lee", "@Bo"], List.names("@\u2068Ann Lee\u2069, \u2068@Bo\u2069 ")
  end

  def test_a_comma_of_thousands_stays_in_its_prize
    { "旅行券5,000円分" => ["旅行券5,000円分"], "$2,500 bursary, mug" => ["$2,500 bursary", "mug"],
      "100,200,300" => %w[100 200 300], "1000円,500円" => %w[1000円 500円], "1,500円,2,500円" => %w[1,500円 2,500円],
      "5,000,3,000,1,000" => %w[5,000 3,000 1,000], "¥1,000,000,pen" => %w[¥1,000,000 pen], "５，０００円" => %w[５，０００円],
      "1,250,000 won" => ["1,250,000 won"], "Room 101,102,103" => ["Room 101", "102", "103"], "001,002" => %w[001 002],
      "50,100,200 points" => ["50", "100", "200 points"], "1,2,3" => %w[1 2 3], "$1,234,567" => %w[$1,234,567],
      "10,000円×2,500円" => %w[10,000円 10,000円 500円] }.each do |text, prizes|
      assert_equal prizes, List.prizes(text),
                   text
    end
  end

  def test_quotes_keep_a_prize_literal
    assert_equal ["Poster 24×36", "a, b", "a, b", "mug"], List.prizes('"Poster 24×36", "a, b"*2, mug')
  end

  def test_a_doubt_raises_with_both_readings_until_it_is_answered
    error = assert_raises(ParseError) { List.names("Peru, Trinidad and Tobago") }
    assert_equal [:doubt, 2, 3], [error.code, *%w[as_typed tidy].map { error.details.dig(_1, "count") }]
    assert_equal ["Peru", "Trinidad and Tobago"], List.names("Peru, Trinidad and Tobago", as_typed: true)
    assert_equal [%w[Mug Mug], { "Bus" => 6, "Taxi" => 4 }],
                 [List.prizes("Mug (2)", tidy: true), List.teams("Bus (6), Taxi (4)", tidy: true)]
  end

  def test_counts
    assert_equal %w[当たり 当たり 커피 커피 pen], List.prizes("当たり×2名, 커피 * 2개, pen")
    assert_equal %w[win win 当たり 当たり a*b], List.prizes("win*2,当たり×２,a*b")
    assert_equal ["R*2"], List.names("R*2")
    assert_refused(LimitError, /the limit is 1,000,000/) { List.prizes("win*#{10**30}") }
    assert_refused(DrawError, /a count is at least 1/) { List.prizes("win*0") }
  end
end
