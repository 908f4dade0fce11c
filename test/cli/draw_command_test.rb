# frozen_string_literal: true

require_relative "../test_helper"

# `draw`, `random`, `seal` and `reveal`.
class DrawCommandTest < TestCase
  MISTAKES = {
    %w[draw] => "--names is missing",
    %w[draw --names ,] => "names is empty",
    %w[draw --names Ann --exchange] => "an exchange needs at least 2",
    %w[draw --names Ann,Bo --teams 3] => "no more teams than people",
    %w[draw --names Ann,Bo --teams 2 --prizes cake] => "--prizes and --teams conflict",
    %w[draw --names Ann --names Bo] => "--names is given twice",
    %w[draw --names Ann Bo] => '"Bo" is one argument too many',
    %w[draw --names-file - --prizes-file -] => "only one list can come from standard input",
    %w[draw --names @class.csv] => "for a file, use --names-file",
    %w[draw --names a,b --seats plan.txt] => "for a file, use --seats-file",
    %w[draw --names Ann,Bo --teams red] => '--teams is "red", but it must be a whole number',
    %w[draw --names Ann,Bo --teams 3 --lang ja] => "チーム",
    %w[draw --lang=KO --names] => "missing argument",
    %w[draw --lang ko] => "--names이(가) 없습니다",
    %w[seal --names Ann] => "-o FILE is missing"
  }.freeze

  def test_mistakes
    MISTAKES.each { |arguments, message| assert_complains(message, *arguments) }
  end

  def test_the_summary_is_in_the_language_asked_for_and_comes_before_an_error
    _, err, = run_command(*%w[draw --names 佐藤,鈴木,佐藤 --teams 9 --lang ja])
    assert_match(/\A名前: 3人.*\n注意: .*"佐藤".*\namidakuji: /, err)
  end

  def test_avoid_names_whom_it_could_not_find_and_reads_yaml
    amidakuji(*%w[draw --names Ann,Bo,Cyril,Di --exchange -o last.yml])
    _, err, = run_command(*%w[draw --names ann,Bo,Cy,Di --exchange --avoid last.yml])
    assert_includes err, 'the earlier results have "Cyril", not found'
    assert_includes amidakuji("verify", "last.yml"), "Checked: The results of all 4 people"
  end

  def test_the_reported_seed_repeats_the_draw
    first = amidakuji("draw", "--names", "a,b,c,d,e,f")
    assert_equal first, amidakuji("draw", "--names", "a,b,c,d,e,f", "--seed", first[/^Seed: (\h{32})$/, 1])
    board, seed, = run_command("random", "--width", "6")
    assert_equal Board.random(width: 6, seed: seed[/\h{32}/]).to_s, board
  end

  def test_a_legacy_encoding_is_never_guessed
    write("names.txt", "山田\r\n田中\r\n".encode("cp932"))
    assert_complains(/names.txt: .*--encoding/, "draw", "--names-file", "names.txt")
    draw = JSON.parse(amidakuji("draw", "--names-file", "names.txt", "--encoding", "cp932", "--format", "json"))
    assert_equal [%w[seed results board], %w[山田 田中]], [draw.keys.first(3), draw["results"].map { _1["name"] }]
  end

  def test_many_people_fit_in_80_columns
    [20, 30].each do |count|
      out, err, = run_command("draw", "--names", people(count).join(","), "--seed", "1")
      assert_operator out.lines(chomp: true).map(&:size).max, :<=, 80
      assert_equal people(count), out.scan(/^(.+) -> /).flatten
      assert_equal [count == 20, count == 30], [out.include?("|--|"), err.include?("-o draw.html")]
    end
  end

  def test_hide_withholds_the_results_and_the_seed
    %w[ascii svg].each do |format|
      runs = %w[1 2].map { run_command("draw", "--names", "a,b,c,d", "--hide", "--seed", _1, "--format", format) }
      assert_equal [[runs[0][0], "Names: 4, from a to d\n", 0]], runs.uniq
    end
  end

  def test_sealing_and_revealing
    fingerprint = seal
    assert_equal 0o600, File.stat("#{folder}/sealed.json").mode & 0o777
    assert_complains("already exists", "seal", "--names", "Di", "-o", "sealed.json")
    out = amidakuji("reveal", "sealed.json", "river", "apple")
    assert_includes out, "Fingerprint: #{fingerprint}\nWords: apple, river\n"
    assert_equal out, amidakuji("reveal", "sealed.json", "apple", "river", "--fingerprint", fingerprint.upcase)
    assert_match(/organiser could have known/, run_command("reveal", "sealed.json")[1])
  end

  def test_the_command_that_is_shown_can_be_pasted
    seal
    out = amidakuji("reveal", "sealed.json", "--", "It's, がっこう", "-5", "$HOME", "it's")
    assert_includes out, "Words: $home, -5, it's, がっこう\n"
    assert_equal [out, "", 0], shell(out[/^Check: (.+)/, 1])
  end

  def test_version_one_shows_what_a_word_hides
    reveal = ->(*words) { run_command("reveal", fixture("released/sealed-1.json"), "-q", *words) }
    out, err, = reveal.call("river", "apple")
    assert_match(/^Words: apple, river\nSeed: \h{64}\n\z/, out)
    assert_empty err
    out, err, = reveal.call("apple, river", "seven\u200B")
    assert_includes out, %(Words: "apple, river", "seven\\u{200b}"\n)
    assert_includes err, "can steer the result"
  end

  def test_a_changed_file_fails_the_check
    fingerprint = seal
    [%w[Ann Anne], %w[cake tea], %w[false true], ['"secret": "', '"secret": "0']].each do |before, after|
      write("changed.json", read("sealed.json").sub(before, after))
      assert_complains("does not match", "reveal", "changed.json", "a", "--fingerprint", fingerprint, status: 1)
    end
  end

  private

  def seal = amidakuji("seal", "--names", "Ann,Bo,Cy", "--prizes", "cake", "-o", "sealed.json")[/\h{64}/]
end
