# frozen_string_literal: true

require_relative "../test_helper"
require_relative "../support/newer_draws"
require_relative "../support/series/model"
require_relative "app"

# The app's core beside the gem's. A browser has 32-bit sizes, on which no result may depend.
class AppSameRecordsTest < TestCase
  include App

  # It takes the app's own worker at its next message, and passes on no more of the app's.
  # Answers come in turn, so after the one about a card, none that is due to the app is left.
  BORROW_WORKER = <<~JS
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function () {
      Worker.prototype.postMessage = () => {};
      const core = (name, given) => new Promise((resolve) => {
        this.onmessage = ({ data }) => resolve(data.result ?? data.refusal);
        post.call(this, { name, given, language: "en" });
      });
      this.onmessage = ({ data }) => { if (data.result?.row === ".") window.core = core; };
      post.call(this, { name: "playCards", given: ["1", 0], language: "en" });
    };
    window.recordsOf = async (call, list) => {
      const records = [];
      for (const given of list) {
        const { basis } = await core(call, given);
        records.push(basis ? await core("render", [basis, "record"]) : "");
      }
      return records;
    };
  JS

  def setup
    open_app
    browser.execute_script(BORROW_WORKER)
    paste("#names", "a\nb")
    assert_eventually(true) { browser.execute_script("return typeof core === 'function'") }
    browser.manage.timeouts.script_timeout = 300
    @random = Random.new(1)
  end

  def test_500_requests_give_the_gems_record_byte_for_byte
    Array.new(500) { |seed| request(seed) }.each_slice(50) do |requests|
      records = browser.execute_script(<<~JS, requests)
        return recordsOf("draw", arguments[0].map(({ seed, ...request }) => ({ request, seed })));
      JS
      assert_operator records.count(&:empty?), :<, 5
      requests.zip(records) { |request, record| assert_equal run_command(*command(request)).first, record }
    end
  end

  def test_records_with_rounds_seals_and_changes_are_held_again_byte_for_byte
    maker = NewerDraws.new(@random)
    records = Array.new(100) { DataWriter.json(maker.draw.record) }
    assert_equal records,
                 browser.execute_script('return recordsOf("openFile", arguments[0])', %w[a.json].product(records))
  end

  def test_random_series_give_the_gems_records
    app = SeriesModel::AppRoute.new do |name, given|
      answer = browser.execute_script("return core(...arguments)", name, given)
      answer if name == "render" || Hash === answer
    end
    routes = [SeriesModel::RubyRoute.new, SeriesModel::CommandRoute.new(self), app]
    (10...30).each { SeriesModel::Walk.new(self, routes, _1).take(8) }
  end

  private

  def request(seed)
    names = [*people(@random.rand(6..14)), "佐藤", "O’Brien"]
    pair = -> { names.sample(2, random: @random).join(",") }
    table = ["Name,Tickets,Side", *names.map { "#{_1},#{@random.rand(0..9)},#{@random.rand(2)}" }].join("\n")
    sampling = %w[auto search].sample(random: @random)
    choices = [{}, { prizes: "bike,mug*2", reserves: 1 }, { prizes: "当たり*3", weight_column: "Tickets", title: "くじ" },
               { teams: "3", apart: [pair.call], balance_column: ["Side"], sampling: },
               { seats: "2+2x4", apart: [pair.call], sampling: }, { teams: "A*9,B*7", rating_column: "Tickets" },
               { team_size: 4, together: [pair.call], sampling: }, { exchange: true, never: [pair.call.tr(",", "=")] },
               { exchange: true, circle: true, apart: [pair.call], note_column: "Side", sampling: }]
    { names: table, seed: seed.to_s, **choices.sample(random: @random) }
  end

  def command(request)
    flags = request.flat_map do |flag, values|
      Array(values).map { ["--#{flag}".tr("_", "-"), *(_1.to_s unless _1 == true)] }
    end
    ["draw", *flags.flatten, "--format", "json"]
  end
end
