# frozen_string_literal: true

require_relative "../test_helper"

# What must not get out with default settings.
class PrivacyTest < TestCase
  NAMES = Array.new(35) { |number| "Guest#{number + 10}x" }.freeze
  EXCHANGE = ["draw", "--names", NAMES.join(","), "--exchange"].freeze
  SEED = "seed-that-tells"
  OUTPUTS = [%w[--format html], %w[--format html --hide], %w[--format svg], %w[--format svg --by-prize],
             %w[--format csv]].freeze

  def test_no_picture_or_page_holds_a_rule_a_wish_an_earlier_round_or_the_seed_that_would_tell_them
    write("list.csv", ["Name,Wish,Level", *NAMES.map { "#{_1},wish-#{_1},level-#{_1[6].to_i % 2}" }].join("\n"))
    amidakuji("draw", "--names", [*NAMES, "Former"].join(","), "--exchange", "-o", "last.json")
    pair = NAMES.first(2)
    [["--teams", "2", "--apart", pair.join(",")], ["--teams", "2", "--together", pair.join(",")],
     %w[--teams 2 --balance-column Level], ["--exchange", "--never", pair.join("=")], %w[--exchange --note-column Wish],
     %w[--exchange --after last.json], %w[--exchange --avoid last.json]].product(OUTPUTS) do |rule, output|
      bytes = amidakuji("draw", "--names-file", "list.csv", "--seed", SEED, *rule, *output)
      refute_match(/amidakuji-record|wish-|level-|Former|#{SEED}|\\"(apart|together|avoid|balance|after)/, bytes,
                   [*rule, *output].join(" "))
    end
  end

  def test_a_text_file_has_the_seed_only_where_that_tells_no_rule
    flags = "draw --numbers 1-35 --teams 2 --seed #{SEED}"
    ["-o", ">"].product([["--apart 1,2", [false, true]], ["", [true, false]]]) do |into, (rule, expected)|
      _, err, = shell("amidakuji #{flags} #{rule} #{into} teams.txt")
      assert_equal expected, [read("teams.txt"), err].map { _1.include?("Seed: #{SEED}") }
    end
  end

  def test_a_file_with_the_name_of_a_private_record_is_one
    amidakuji(*EXCHANGE, "-o", "b.record.json")
    assert JSON.parse(read("b.record.json"))["private"]
    assert_equal 0o600, File.stat("#{folder}/b.record.json").mode & 0o777
  end

  def test_a_draw_that_avoids_private_past_results_is_private
    last = Amidakuji.draw(names: NAMES, exchange: true)
    files = { "open.json" => last, "marked.json" => last.as_private, "named.record.json" => last }
    pasts = files.map { |name, draw| PastResults.load(write(name, draw.to_json)) }
    assert_equal [last.results] * 3, pasts
    marks = pasts.map do |past|
      spec = { names: NAMES, exchange: true, avoid: [NAMES.first(2)] + past.drop(1) }
      [Amidakuji.draw(**spec), last.next_round(**spec), SealedDraw.new(**spec).reveal].map(&:private?)
    end
    assert_equal [[false] * 3, [true] * 3, [true] * 3], marks
  end

  def test_a_page_holds_the_record_where_that_tells_no_more_or_it_is_asked_for
    flags = %w[draw --numbers 1-6 --teams 2 --format html]
    held = [[], %w[--no-record], %w[--apart 1,2], %w[--apart 1,2 --record]].map { amidakuji(*flags, *_1) }
    assert_equal [true, false, false, true], held.map { _1.include?("amidakuji-record") }
  end

  def test_no_output_for_the_group_has_an_id_and_its_page_can_still_be_verified
    table = write("staff.csv", "Name,Mail\n#{people(6).map { "#{_1},#{_1[-1]}@example.org\n" }.join}")
    assert_includes run_command("seal", "--names-file", table, *%w[--id-column Mail -o sealed.json])[1], "that page"
    amidakuji(*%w[reveal sealed.json river -o record.json])
    amidakuji(*%w[amend record.json --with Kim --slips slips])
    outputs = [%w[--format html --record], %w[--format svg], %w[--format csv], %w[--history], []]
    outputs.map! { amidakuji("reveal", "sealed.json", "river", *_1) }
    assert_includes read("record.json"), "1@example.org"
    assert_empty (outputs + Dir["#{folder}/slips/*"].map { File.read(_1) }).grep(/@example/)
    assert_predicate Amidakuji.verify(JSON.parse(outputs.first[%r{id="data">(.*)</script>}, 1])["record"]), :valid?
  end

  def test_no_command_shows_a_private_draw_even_from_a_copy
    amidakuji(*EXCHANGE, "--slips", "e")
    write("copy.json", read("e.record.json"))
    write("old.record.json", JSON.parse(read("e.record.json")).except("private").to_json)
    %w[copy.json old.record.json].each do |record|
      [["show", record], ["solve", record], ["amend", record, "--without", NAMES[1]], [*EXCHANGE, "--after", record],
       [*EXCHANGE, "--avoid", record]].product([[], %w[--format json], %w[-o out.html]]) do |command, output|
        assert_complains("is private", *command, *output)
      end
      assert_equal 35, amidakuji("show", record, "--disclose").scan(" -> ").size
    end
  end

  def test_the_mark_follows_a_change_a_next_round_and_a_reveal_into_files_for_the_owner_alone
    amidakuji(*EXCHANGE, "--slips", "e")
    amidakuji("seal", *EXCHANGE.drop(1), "--private", "-o", "sealed.json")
    assert_complains("is private", *%w[reveal sealed.json word])
    [%w[amend e.record.json --with Zoe], [*EXCHANGE, "--after", "e.record.json"], %w[reveal sealed.json word],
     %w[show e.record.json]].each_with_index do |command, number|
      File.chmod(0o644, path = write("#{number}.json", ""))
      out, err, = run_command(*command, "-o", path)
      draw = Draw.parse(read("#{number}.json"))
      assert_equal [true, 0o600], [draw.private?, File.stat(path).mode & 0o777]
      refute_match Regexp.union(draw.seed, "->", "Changed"), out + err + amidakuji("verify", path)
    end
  end

  def test_slips_of_a_stored_record_mark_it_and_a_mode_marks_nothing
    amidakuji(*EXCHANGE, "-o", "open.json")
    File.chmod(0o600, File.join(folder, "open.json"))
    amidakuji(*%w[show open.json])
    amidakuji(*%w[show open.json --slips slips])
    assert_complains("is private", *%w[show open.json])
  end

  def test_the_slips_that_are_sent_again_do_not_tell_who_gives_to_the_newcomer
    amidakuji(*EXCHANGE, "--slips", "e")
    listed = amidakuji(*%w[amend e.record.json --with Zoe --slips again])[/again: (.*?)\./, 1].split(", ")
    giver = Draw.parse(read("again.record.json")).results.rassoc("Zoe").first
    pages = Dir.glob("again/*", base: folder).to_h { [_1[/-(\w+)\.html/, 1], read(_1)] }
    assert_equal [5, listed], [listed.size, pages.keys]
    assert_equal [giver, "Zoe"], pages.select { |_, page| page.include?('data-word="isNew"') }.keys
    assert_equal(3, pages.count { |_, page| page.include?('data-word="isUnchanged"') })
  end

  def test_the_one_who_changed_is_equally_often_at_each_place_among_those_who_are_sent_again
    places = Array.new(400) do |seed|
      draw = Amidakuji.draw(names: NAMES, exchange: true, circle: true, seed:)
      changed = draw.without(0)
      changed.slips_to_resend(draw).index(changed.changed_since(draw).first)
    end
    assert_evenly_spread places.tally.fetch_values(0, 1, 2, 3)
  end

  def test_in_ruby_the_mark_lasts_and_no_seed_reaches_a_log
    draw = Amidakuji.draw(names: NAMES, exchange: true, seed: SEED).as_private
    copies = [Marshal.load(Marshal.dump(draw)), Draw.parse(draw.to_yaml), draw.with("Zoe"), Amidakuji.draw(**draw.spec),
              Amidakuji.draw(names: NAMES, exchange: true, after: draw, private: false),
              SealedDraw.parse(SealedDraw.new(**draw.spec).to_json).reveal]
    assert_equal [true], copies.map(&:private?).uniq
    %i[render to_csv].each { |name| assert_refused(DrawError, /is private/) { draw.public_send(name) } }
    refute_match(/#{SEED}|Guest/, [draw.to_s, draw.inspect, Amidakuji.draw(names: NAMES, seed: SEED).inspect].join)
  end
end
