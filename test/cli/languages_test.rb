# frozen_string_literal: true

require_relative "../test_helper"

# People's words, in their language.
class LanguagesTest < TestCase
  def test_a_locale_names_its_language_and_an_unknown_one_gives_english
    error = assert_raises(Amidakuji::CardError) { Amidakuji::CardFlip.flip_cards("012") }
    assert_equal [error.message_in(:ja)] * 2, [error.message_in("ja-JP"), error.message_in(:"ja_JP.UTF-8")]
    assert_match(/カード/, error.message_in(:ja))
    assert_equal error.message, error.message_in("fr-FR")
  end

  def test_the_odds_and_a_bad_board_follow_lang
    refute_match(/[a-z]/, amidakuji(*%w[odds --width 4 --rungs 3 --lang ko]))
    assert_includes Amidakuji.render_odds(width: 3, rungs: 3, format: :svg, lang: "ja-JP"), "ゴール1"
    write("board.txt", "|-| |\n| |- |\n")
    assert_complains(/縦線の位置/, *%w[show board.txt --lang ja])
  end

  def test_a_slip_has_no_english_team
    slip = Amidakuji.draw(names: %w[Ann Bo], teams: 2).slips(lang: :ja).first.last
    refute_match(/Team \d/, slip.gsub(%r{<script>.*</script>}m, "").gsub(/<[^>]*>/, ""))
  end

  def test_a_message_translates_the_numbered_teams_and_not_a_users_like_them
    names = ["Team 5", "Team 6", "Team 7"]
    { 2 => /チーム[12]/, ["Team 1", "Team 2"] => /Team [12]/ }.each do |teams, team|
      draw = Amidakuji.draw(names:, teams:)
      assert_match(/Team 8 -> #{team}/, draw.with("Team 8").changes_told(lang: :ja).join)
      both = [["Team 5", "Team 1"], ["Team 6", "Team 1"], ["Team 7", "Team 1"]]
      error = assert_raises(DrawError) { Amidakuji.draw(names:, teams:, avoid: both) }
      assert_match(/"Team 5".*"#{team}"/, error.message_in(:ja))
    end
  end

  def test_a_list_of_prizes_is_told_as_it_was_typed
    assert_includes run_command("draw", "--names", "A,B,C", "--prizes", "Reserve 1,Team 2", "--lang", "ja")[1],
                    ": Reserve 1, Team 2"
  end

  def test_show_calls_a_sealed_draw_what_it_is
    write("sealed.json", SealedDraw.new(names: %w[Ann Bo]).to_json)
    assert_complains(/sealed draw.*reveal/, "show", "sealed.json")
  end
end
