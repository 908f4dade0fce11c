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

  def test_counts
    assert_equal %w[win win 当たり 当たり a*b], List.prizes("win*2,当たり×２,a*b")
    assert_equal ["R*2"], List.names("R*2")
    assert_refused(LimitError, /the limit is 1,000/) { List.prizes("win*#{10**30}") }
    assert_refused(DrawError, /a count is at least 1/) { List.prizes("win*0") }
  end
end
