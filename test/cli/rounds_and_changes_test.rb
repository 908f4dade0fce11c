# frozen_string_literal: true

require_relative "../test_helper"

class RoundsAndChangesTest < TestCase
  def test_the_last_record_is_all_that_the_next_round_needs
    (1..4).each do |round|
      after = round > 1 ? ["--after", "#{round - 1}.json"] : []
      amidakuji(*%w[draw --numbers 1-35 --team-size 5], *after, "--seed", round.to_s, "-o", "#{round}.json")
    end
    pairs = (1..4).flat_map { |round| saved("#{round}.json").by_prize.values.flat_map { _1.combination(2).to_a } }
    assert_equal 4 * 7 * 10, pairs.uniq.size
  end

  def test_nobody_wins_in_two_sittings
    amidakuji(*%w[draw --numbers 01-10 --prizes mug*6 -o noon.json])
    amidakuji(*%w[draw --numbers 01-10 --prizes tea*4 --after noon.json --once -o night.json])
    assert_equal [*"01".."10"], (saved("noon.json").by_prize["mug"] + saved("night.json").by_prize["tea"]).sort
  end

  def test_a_reserve_takes_the_prize_of_a_winner_who_left
    amidakuji(*%w[draw --numbers 1-35 --prizes bike,mug --reserves 1 -o first.json])
    before = saved("first.json").by_prize
    amidakuji("amend", "first.json", "--without", before["bike"].first, "-o", "second.json")
    assert_equal before.values_at("Reserve 1", "mug"), saved("second.json").by_prize.values_at("bike", "mug")
    assert_includes amidakuji("verify", "second.json"),
                    "#{before["bike"].first} left, and bike went to #{before["Reserve 1"].first}"
    assert_complains(/prize/, *%w[amend second.json --with Zoe])
  end

  def test_a_record_that_is_replaced_is_kept
    rota = %w[draw --numbers 1-35 --prizes dishes -o rota.json]
    amidakuji(*rota)
    before = Array.new(3) { read("rota.json").tap { amidakuji(*rota, "--after", "rota.json") } }
    assert_equal before, (1..3).map { read("rota.#{_1}.json") }
    assert_includes run_command(*%w[amend rota.json --without 1 -o rota.json])[1], "is now in rota.4.json"
    amidakuji(*%w[show rota.json -o rota.json])
    assert_equal [5, 3], [Dir.children(folder).size, saved("rota.json").spec[:after].size]
  end

  def test_slips_may_replace_last_years_record_too
    exchange = %w[draw --numbers 1-35 --exchange -o gifts.json]
    amidakuji(*exchange, "--slips", "first")
    first = saved("gifts.json")
    amidakuji(*exchange, "--slips", "second", "--after", "gifts.json")
    assert_equal [first, 0o600], [saved("gifts.1.json"), File.stat("#{folder}/gifts.1.json").mode & 0o777]
  end

  def test_changes_stand_wherever_the_fingerprint_does
    draw = SealedDraw.new(names: %w[A B C D E F]).reveal(words: %w[apple])
    order = draw.by_prize.values.flatten
    write("steered.json", order.first(5).reduce(draw) { |so_far, name| so_far.without(name).with(name) }.to_json)
    assert_includes amidakuji(*%w[show steered.json]), "\nChange: #{order[4]} left place 1, and those behind moved up"
    %w[svg html].each do |format|
      assert_includes amidakuji("show", "steered.json", "--format", format).gsub(/<.*?>/, ""),
                      "Left after the draw: #{order.first(5).join(", ")}"
    end
    assert_match(/\AChecked: The draw was changed afterwards.* the 10 changes/, amidakuji(*%w[verify steered.json]))
  end

  def test_a_record_is_shown_again_as_it_was_drawn
    flags = %w[draw --numbers 1-35 --prizes cake,tea --seed 1]
    amidakuji(*flags, "-o", "record.json")
    [[], %w[--by-prize], %w[--format csv], %w[--format svg], %w[--format html]].each do |format|
      assert_equal amidakuji(*flags, *format), amidakuji("show", "record.json", *format)
    end
  end

  # `show` loads the draws only when it meets one, which only a new process can tell.
  def test_show_loads_what_a_record_needs
    amidakuji(*%w[draw --names Ann --prizes cake -o record.json])
    assert_match(/\Acake: Ann$/, output_of(*COMMAND, *%w[show record.json --by-prize]))
    assert_match(/\A1 slip/, output_of(*COMMAND, *%w[show record.json --slips slips]))
  end

  def test_a_wish_is_on_the_slip_of_the_giver_alone_and_stays_text
    write("list.csv", %(Name,Wish\nAnn,"<b>tea</b>\nor jam"\nBo,\n))
    amidakuji(*%w[draw --names-file list.csv --exchange --note-column Wish --slips slips])
    assert_includes read("slips/2-Bo.html"), "&lt;b&gt;tea"
    refute_includes read("slips/1-Ann.html"), "jam"
  end

  def test_the_next_round_is_one_flag_and_its_rules_last_unless_they_are_dropped
    amidakuji(*%w[draw --names A,B,C,D,E,F --teams 2 --apart A,B --absent F -o rota.json])
    assert_includes run_command(*%w[draw --after rota.json -o rota.json])[1], "Kept from the last round: apart"
    assert_equal [[*"A".."F"], [%w[A B]]], saved("rota.json").then { [_1.names, _1.spec[:apart]] }
    amidakuji(*%w[draw --after rota.json --no-earlier-rules -o rota.json])
    assert_equal [[], [true, false, false]], saved("rota.json").then { [_1.spec[:apart], _1.history["F"].map(&:nil?)] }
  end

  def test_a_term_at_once_gives_everyone_each_chore_in_every_form
    table = amidakuji(*%w[draw --names A,B,C,D --prizes cook,wash --rounds 4 -o term.json])
    assert_equal [%w[Rounds cook wash], *[%w[4 1 1]] * 4], table.lines.map { _1.split.last(3) }
    amidakuji(*%w[show term.json --history -o term.xlsx])
    assert_equal %w[1 1 1 1], Roster.load(File.join(folder, "term.xlsx")).column("cook")
    assert_includes amidakuji(*%w[show term.json --history --format svg --lang ja]), "第4回"
  end

  def test_a_private_series_has_no_history_and_names_no_repeat
    amidakuji(*%w[draw --names A,B --exchange --private -o secret.json])
    assert_match(/^Repeats: 2$/, run_command(*%w[draw --after secret.json -o secret.json])[1])
    assert_complains "this draw is private", *%w[show secret.json --history]
  end

  def test_a_joiner_has_a_partner_and_a_wish_and_a_swap_keeps_the_rules
    amidakuji(*%w[draw --names A,B,C,D --exchange -o gifts.json])
    amidakuji(*%w[amend gifts.json --with Kim --apart Kim,A --note Yarn -o gifts.json])
    assert_equal [{ with: "Kim", apart: %w[A], note: "Yarn" }], saved("gifts.json").changes
    amidakuji(*%w[draw --names A,B,C,D --teams 2 --apart A,B --apart B,C -o teams.json])
    assert_complains "would break a rule", *%w[amend teams.json --swap A,D]
    assert_complains "--note is for someone who joins", *%w[amend gifts.json --note Yarn]
  end

  private

  def saved(name) = Draw.parse(read(name))
end
