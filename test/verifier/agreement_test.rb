# frozen_string_literal: true

require "digest"
require_relative "../test_helper"
require_relative "../support/random_duties"
require_relative "../support/random_series"
require_relative "../support/seats_and_teams"
require_relative "../support/series/model"

# The script of docs/verify.html, which shares no code with the gem, holds the gem's draws again in Node.
class VerifierAgreementTest < TestCase
  WORDS = ["apple", "Straße", "ΟΔΟΣ", "İstanbul", "ǅ", "ﬁn", "がっこう", "か\u3099", "ｶﾞｷﾞ", "각", "\u1100\u1161",
           "👨‍👩‍👧", "❤️", "\u{10400}", "\uFFFD", "a\u200Bb", "x\u2800y", "١٢٣،٤", "①、㍿",
           "-5", "\u00A8", "ᾳ", "ꭰ", "q, r"].freeze

  def setup = @random = Random.new(1)

  def test_it_agrees_with_the_gem_on_500_draws
    cases = Array.new(500) { |number| draw_case(number) }
    cases.zip(call("check", cases.map { _1.drop(1) })) do |(draw, json), found|
      expected = [[], draw.seed, draw.results, draw.left_over]
      assert_equal expected, found.values_at("wrong", "seed", "results", "leftOver"), json
    end
  end

  def test_it_agrees_with_the_gem_on_500_draws_with_the_newer_keys
    assert_agrees(NewerDraws.new(@random))
  end

  def test_it_agrees_with_the_gem_on_500_series
    assert_agrees(RandomSeries.new(@random))
  end

  def test_it_agrees_with_the_gem_on_500_rotas_of_duties
    assert_agrees(RandomDuties.new(@random))
  end

  def test_it_agrees_with_the_gem_on_series_whose_members_come_and_go
    records = (30...60).flat_map { SeriesModel::Walk.new(self, [SeriesModel::RubyRoute.new], _1).take(8).records }
    %w[namesakes standing not_for].each { assert_includes records.join, %("#{_1}") }
    assert_same_results(records.map { Draw.parse(_1) })
  end

  def test_it_agrees_with_the_gem_on_500_seatings_and_teams
    assert_agrees(SeatsAndTeams.new(@random))
  end

  def test_it_agrees_on_the_stored_method_and_on_long_series
    files = Dir[fixture("released/{rounds,seats,changes,members,layouts,duties}-*.jsonl")]
    stored = files.flat_map { File.readlines(_1, encoding: "UTF-8") }
    long = [{}, { exchange: true }, { teams: 8 }, { prizes: %w[a a b c] }, { duties: [*"a".."j"] * 4 }].map do |stakes|
      (1..20).reduce(Amidakuji.draw(names: people(35), **stakes, seed: 0)) { |last, seed| last.next_round(seed:) }
    end
    refute_empty stored
    assert_same_results(stored.map { Draw.parse(_1) } + long)
  end

  def test_its_sha256_is_rubys
    texts = Array.new(200) { ("é" * (_1 / 2)) + ("a" * (_1 % 2)) }
    assert_equal texts.map { Digest::SHA256.hexdigest(_1) }, call("hexDigest", texts.map { [_1] })
  end

  def test_it_judges_pasted_words_as_the_gem_does
    sealed = SealedDraw.new(names: people(3))
    pieces = ["apple", "app", "le", "7", "Straße", "りんご", "ごま", "사과", "🍎", " ", " ", "\n", ", ", '"', "「", ": "]
    cases = Array.new(600) do
      given = Array.new(@random.rand(0..3)) { some(pieces, 1..2).join }
      typed = [*some(given, 2..3), *some(pieces, 0..2)].shuffle(random: @random).join(["", " "].sample(random: @random))
      [sealed.reveal(words: given).to_json, sealed.fingerprint, "#{typed} ."[0..(@random.rand(2).zero? ? -1 : -2)]]
    end
    cases.reject! { _1.last.strip.empty? }
    by_gem = cases.map { |json, _, words| Amidakuji.verify(json, words:) }.map { [_1.differences.any?, _1.doubts.any?] }
    assert_equal 3, by_gem.uniq.size
    assert_equal by_gem, call("check", cases).map { [_1["wrong"].any?, _1["doubts"].any?] }
  end

  private

  # What the function gives for each list of arguments.
  def call(function, calls)
    JSON.parse(output_of("node", File.join(__dir__, "call.mjs"), function, stdin: calls.to_json))
  end

  def assert_agrees(maker) = assert_same_results(Array.new(500) { maker.draw })

  def assert_same_results(draws)
    records = draws.map(&:to_json)
    draws.zip(records, call("check", records.map { [_1, "", ""] })) do |draw, record, found|
      assert_equal [[], draw.results, draw.left_over], found.values_at(*%w[wrong results leftOver]), record
    end
  end

  # A draw, and the file, the fingerprint and the words that a checker would give.
  def draw_case(number)
    return room_case if (number % 5).zero?
    return plain_case if (number % 4).zero?

    sealed = sealed_draw(number % 4 == 1 ? 1 : 2)
    words = WORDS.sample(@random.rand(1..5), random: @random)
    draw = sealed.reveal(words:)
    typed = words.map { |word| sealed.version == 1 ? %("#{word}") : word }.join(" ")
    [draw, (@random.rand(2).zero? ? draw : sealed).to_json, sealed.fingerprint, typed]
  rescue DrawError => e
    e.message.match?(/cannot be met|too tight/) ? retry : raise
  end

  def room_case
    stakes = [{}, { teams: 2 }, { teams: %w[赤 白] }, { prizes: some(%w[a a b c -], 1..5) }].sample(random: @random)
    lines = @random.rand(5..12)
    room = Room.new(lines:, rungs: 3, title: WORDS.sample(random: @random), **stakes)
    room = Room.parse(room.as_json.merge("blank" => "Safe")) if stakes[:prizes] && lines.even?
    draw = play(room, some([*1..lines], 2..lines), rungs: @random.rand(0..3), random: @random).unfold.draw
    [draw, draw.to_json, room.fingerprint, ""]
  end

  def plain_case
    draw = Amidakuji.draw(**spec, seed: WORDS.sample(random: @random))
    [draw, draw.to_json, "", ""]
  end

  def sealed_draw(version)
    data = Amidakuji.draw(**spec(rules: version > 1), seed: 1).spec.transform_keys(&:to_s)
    data = data.slice("names", "prizes", "teams", "exchange", "blank") if version == 1
    SealedDraw.parse({ "format" => SealedDraw::FORMAT, "version" => version, "secret" => @random.rand(10**20).to_s,
                       **data })
  end

  def spec(rules: true)
    names = [*people(@random.rand(4..16)), "佐藤", "佐藤"]
    stakes = [{}, { exchange: true }, { teams: @random.rand(2..5) },
              { prizes: some(%w[a a b c -] * 5, 1..20), blank: some(%w[- x], 1..1)[0] }]
    spec = { names:, **stakes.sample(random: @random) }
    rules ? with_rules(spec) : spec
  end

  def with_rules(spec)
    apart = Array.new(@random.rand(0..3)) { some(spec[:names] - ["佐藤"], 2..3) }
    spec.merge!(apart:, circle: @random.rand(2).zero?) if spec[:exchange]
    spec.merge!(apart:, teams: [spec[:teams], %w[赤 白 青]].sample(random: @random)) if spec[:teams]
    spec[:balance] = spec[:names].map { @random.rand(3).to_s } if spec[:teams] && @random.rand(2).zero?
    spec[:reserves] = @random.rand(0..[spec[:names].size - spec[:prizes].size, 0].max) if spec[:prizes]
    spec.merge(title: "くじ", avoid: some(Amidakuji.draw(**spec, seed: 0).results, 0..6))
  end

  def some(list, counts) = list.sample(@random.rand(counts), random: @random)
end
