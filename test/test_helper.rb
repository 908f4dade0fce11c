# frozen_string_literal: true

require "json"
require "minitest/autorun"
require "open3"
require "shellwords"
require "tmpdir"
require_relative "../lib/amidakuji"
require_relative "../lib/amidakuji/cli"
require_relative "support/reference"

# A background job starts with Ctrl-C ignored, and the commands under test would inherit that.
trap("INT", "DEFAULT")

class TestCase < Minitest::Test
  include Amidakuji

  ROOT = File.expand_path("..", __dir__)
  COMMAND = [RbConfig.ruby, File.join(ROOT, "bin/amidakuji.rb")].freeze

  # The two boards of the challenge's text.
  FIRST = { width: 4, height: 4, horizontal_lines: [[2, 1], [1, 2], [2, 3], [3, 4]] }.freeze
  SECOND = { width: 4, height: 5, horizontal_lines: [[1, 3], [2, 2], [2, 4], [3, 1], [3, 5]] }.freeze

  MARKUP = ["</script><img src=x onerror=alert(1)>", "]]>", "&amp; &", %("'), "<!--"].freeze

  def teardown = @folder && FileUtils.remove_entry(@folder)

  private

  def first_board(**labels) = Board.new(**FIRST, **labels)
  def people(count) = Array.new(count) { |index| "Person #{index + 1}" }
  def fixture(name) = File.join(ROOT, "test/fixtures", name)

  # A folder that lasts for one test.
  def folder = @folder ||= Dir.mktmpdir
  def read(name) = File.read(File.join(folder, name), encoding: "UTF-8")
  def write(name, content) = File.join(folder, name).tap { |path| File.binwrite(path, content) }

  # A String is the whole message, and a Regexp a part of it.
  def assert_refused(error, message, &)
    assert_operator message, :===, assert_raises(error, &).message
  end

  # Wilson and Hilferty's form of the chi-square that a fair draw passes 9,999 times in 10,000.
  def assert_evenly_spread(counts)
    expected = counts.sum.fdiv(counts.size)
    spread = 2.0 / (9 * (counts.size - 1))
    limit = (counts.size - 1) * ((1 - spread + (3.719 * Math.sqrt(spread)))**3)
    assert_operator counts.sum { |count| ((count - expected)**2) / expected }, :<, limit
  end

  # Yields the keywords of some boards, from bare to crowded, and a start on each.
  def each_random_board(count, widths: 1..14)
    random = Random.new(1)
    count.times do
      width = random.rand(widths)
      height = random.rand(0..9)
      density = random.rand
      rungs = (1...width).to_a.product((1..height).to_a).select { random.rand < density }
      yield({ width:, height:, horizontal_lines: (rungs + rungs.first(2)).shuffle(random:) }, random.rand(1..width))
    end
  end

  # The room with a player on each of those lines, who adds so many rungs at random.
  def play(room, lines, rungs: 2, random: Random.new(1))
    lines.reduce(room) do |before, player|
      rungs.times.reduce(before.join(name: "Player #{player}", line: player)) do |now, _|
        line, row = now.free_places.sample(random:)
        now.add_rung(player:, line:, row:)
      end
    end
  end

  # Standard output, standard error and the exit status of a program that runs in `folder`.
  def capture(*program, stdin: "", env: {}, **options)
    out, err, status = Open3.capture3(env, *program, stdin_data: stdin, chdir: folder, binmode: true, **options)
    [out.force_encoding("UTF-8"), err.force_encoding("UTF-8"), status.exitstatus]
  end

  # The standard output of a program that has to succeed.
  def output_of(*program, **options)
    out, err, status = capture(*program, **options)
    assert_equal 0, status, "#{program.join(" ")[0, 200]} failed:\n#{err}#{out}"
    out
  end

  # The same three of a command that runs in this process.
  def run_command(*arguments, stdin: "", env: {})
    input, output, errors = [stdin, "", ""].map { |text| StringIO.new(text.dup) }
    status = Dir.chdir(folder) { CLI.run(arguments, CLI::Console.new(input:, output:, errors:, env:)) }
    [output.string, errors.string, status]
  end

  # The standard output of a command that has to succeed.
  def amidakuji(*arguments, **options)
    out, err, status = run_command(*arguments, **options)
    assert_equal 0, status, "#{arguments.join(" ")[0, 200]} failed:\n#{err}#{out}"
    out
  end

  # What a line of shell gives, in which `amidakuji` is the command.
  def shell(line, **options) = capture("sh", "-c", %(amidakuji() { #{COMMAND.shelljoin} "$@"; }; #{line}), **options)

  def assert_complains(message, *arguments, status: 2, **options)
    out, err, actual = run_command(*arguments, **options)
    assert_equal ["", status], [out, actual], err
    assert_match(/^amidakuji: .*#{Regexp.union(message)}/, err)
  end

  # What a script prints in a Ruby of its own, with the gem loaded.
  def script(source, *flags, **options)
    output_of(RbConfig.ruby, "-r", File.join(ROOT, "lib/amidakuji"), *flags, "-e", source, **options)
  end
end
