# frozen_string_literal: true

require_relative "../test_helper"

# --slips, for a draw that must stay secret.
class SlipsTest < TestCase
  NAMES = Array.new(35) { |number| "Guest#{(number + 10).to_s(36)}#{number + 10}x" }.freeze
  DRAW = ["draw", "--names", NAMES.join(","), "--exchange", "--slips", "out"].freeze

  def test_each_page_holds_one_result_and_the_terminal_none
    out, err, = run_command(*DRAW)
    draw = Draw.parse(read("out.record.json"))
    refute_match Regexp.union(draw.seed, "->", *NAMES[1..-2]), out + err
    assert_equal 35, pages.size
    pages.zip(draw.results) do |page, result|
      assert_equal result.sort, NAMES.select { read(page).include?(_1) }.sort
      refute_match Regexp.union(draw.seed, "amidakuji-record", 'class="rung"'), read(page)
      assert_equal 1, read(page).scan('class="path"').size
    end
  end

  def test_all_slips_have_one_size_whoever_has_the_long_wish_also_when_they_are_sent_again
    write("list.csv", ["Name,Wish", "Ann,#{"<長>" * 300}", *NAMES.map { "#{_1}," }].join("\n"))
    amidakuji(*%w[draw --names-file list.csv --exchange --note-column Wish --slips out])
    amidakuji(*%w[amend out.record.json --with Kim --slips again --lang ja])
    %w[out again].each { |name| assert_equal 1, Dir["#{folder}/#{name}/*"].map { File.size(_1) }.uniq.size }
  end

  def test_the_record_is_next_years_avoid
    amidakuji(*DRAW)
    amidakuji(*DRAW.first(4), "--avoid", "out.record.json", "-o", "next.json")
    next_year = Draw.parse(read("next.json"))
    assert_equal Draw.parse(read("out.record.json")).results.sort, next_year.spec[:avoid].sort
  end

  def test_any_name_gives_a_safe_and_distinct_file
    write("names.txt", ["../x", "Jo", "Jo", "CON", "🎁", "佐藤 花", "あ" * 200, "-rf *"].join("\n"))
    amidakuji("draw", "--names-file", "names.txt", "--exchange", "--slips", "out")
    expected = ["1-x", "2-Jo", "3-Jo", "4-CON", "5", "6-佐藤-花", "7-#{"あ" * 40}", "8-rf"]
    assert_equal expected.map { "out/#{_1}.html" }, pages
    assert_equal %w[names.txt out out.record.json], Dir.children(folder).sort
  end

  def test_no_file_is_replaced
    amidakuji(*DRAW)
    before = pages.map { read(_1) }
    assert_complains("out.record.json already exists", *DRAW)
    assert_complains("x.html already exists", *DRAW, "-o", "other.json")
    assert_equal [before, %w[out out.record.json]], [pages.map { read(_1) }, Dir.children(folder).sort]
  end

  def test_the_slips_of_two_draws_never_mix
    amidakuji(*DRAW)
    assert_complains("x.html already exists", *%w[draw --names Ann,Bo --exchange --slips out -o other.json])
    assert_equal [35, %w[out out.record.json]], [pages.size, Dir.children(folder).sort]
  end

  def test_an_interrupt_at_any_step_leaves_all_the_slips_or_none
    [false, true].product([*1..7]).each do |folder_exists, step|
      FileUtils.rm_rf(Dir.glob("#{folder}/*"))
      Dir.mkdir("#{folder}/out") if folder_exists
      steps = 0
      interrupt = TracePoint.new(:c_call) do |call|
        is_a_step = %i[fsync rename].include?(call.method_id) && call.path.include?("/cli/")
        raise Interrupt if is_a_step && (steps += 1) == step
      end
      status = interrupt.enable { run_command(*%w[draw --names a,b,c --exchange --slips out]) }.last
      files = Dir.glob("**/*", File::FNM_DOTMATCH, base: folder).reject { _1 == "out" || _1.end_with?(".") }
      assert_includes [[130, 0], [0, 4]], [status, files.size], "step #{step}: #{files}"
    end
  end

  def test_no_output_replaces_a_secret
    amidakuji(*%w[seal --names a,b -o sealed.json])
    write("room.json", Room.new(lines: 2).to_json)
    commands = [%w[draw --names a,b], %w[design 2 1]]
    %w[sealed.json room.json].product(commands) do |file, command|
      before = read(file)
      assert_complains(/#{file} .* write to another file, or move this one away/, *command, "-o", file)
      assert_equal before, read(file)
    end
  end

  def test_a_file_in_the_place_of_the_folder
    write("out", "mine")
    assert_complains("out cannot be written: not a directory", *DRAW)
  end

  def test_a_sealed_draw_keeps_its_secret_off_the_slips
    amidakuji("seal", "--names", "a,b,c,d", "--exchange", "-o", "sealed.json")
    amidakuji("reveal", "sealed.json", "word", "--slips", "out")
    secret = JSON.parse(read("sealed.json")).fetch("secret")
    assert_equal [false] * 4, pages.map { read(_1).include?(secret) }
    assert_predicate Amidakuji.verify(read("out.record.json")), :valid?
  end

  private

  def pages = Dir.glob("out/*", base: folder).map { _1.dup.force_encoding("UTF-8") }
end
