# frozen_string_literal: true

require_relative "../test_helper"
require_relative "../../ext/amidakuji/cargo_build"

# Each way to get the gem, from a copy of the checkout. Most of these compile it from nothing.
class InstallTest < TestCase
  RUBIES = ENV.fetch("RUBIES", RbConfig.ruby).split(File::PATH_SEPARATOR)
  SOLVE = ["solve", "--width", "2", "--height", "1", "--lines", "[[1,1]]", "--start", "1"].freeze
  SOLVED = "1 2\nXXX\n1 2\n1 -> 2\n"
  USE = 'require "amidakuji"; require "amidakuji/puzzle_reader"
         print Amidakuji::PuzzleReader.new.puzzles.any?, Amidakuji::Board.parse("|-|").destinations'
  NO_TOOLS = { "PATH" => "/nonexistent", "LIBCLANG_PATH" => "/nonexistent" }.freeze

  def test_the_source_gem
    gem = package("gem")
    RUBIES.each do |ruby|
      output_of(*gem_install(ruby, gem), env: gem_home(ruby))
      assert_installed(ruby)
      assert_operator Dir["#{gem_home(ruby)["GEM_HOME"]}/**/*"].sum { File.size(_1) }, :<, 10_000_000
    end
  end

  def test_the_platform_gem_needs_neither_cargo_nor_libclang
    gem = package("gem:native")
    RUBIES.each do |ruby|
      output_of(*gem_install(ruby, gem), env: gem_home(ruby).merge(NO_TOOLS))
      assert_installed(ruby)
    end
  end

  def test_a_missing_tool_is_one_sentence
    install = gem_install(RbConfig.ruby, package("gem"))
    { "PATH" => CargoBuild::NO_CARGO, "LIBCLANG_PATH" => CargoBuild::NO_LIBCLANG }.each do |variable, sentence|
      _, err, status = capture(*install, env: gem_home(RbConfig.ruby).merge(NO_TOOLS.slice(variable)))
      assert_equal 1, status
      assert_match(/extconf\.rb\n#{Regexp.escape(sentence)}\n\nextconf failed/, err)
    end
  end

  def test_a_git_url_in_a_gemfile
    git = %w[git -C copy -c user.name=test -c user.email=test@example.invalid]
    copy_checkout
    [%w[init], %w[add .], %w[commit -m test]].each { output_of(*git, *_1) }
    write("Gemfile", %(gem "amidakuji", git: "file://#{folder}/copy"\n))
    env = { "BUNDLE_PATH" => "#{folder}/bundle" }
    output_of("bundle", "install", env:)
    env["CARGO"] = "/nonexistent"
    assert_equal ["true[2, 1]", "", 0], capture("bundle", "exec", "ruby", "-e", USE, env:)
    assert_equal SOLVED, output_of("bundle", "exec", "amidakuji", *SOLVE, env:)
  end

  def test_a_checkout_builds_itself_once_however_many_ask
    copy_checkout
    run = -> { capture(RbConfig.ruby, "copy/bin/amidakuji.rb", *SOLVE) }
    building = "amidakuji: building the extension for Ruby #{RUBY_VERSION}...\n"
    assert_equal [[SOLVED, "", 0], [SOLVED, building, 0]], Array.new(2) { Thread.new(&run) }.map(&:value).sort
    FileUtils.touch("#{folder}/copy/ext/core/src/trace.rs")
    assert_equal [building, ""], Array.new(2) { run.call[1] }
  end

  private

  def copy_checkout
    output_of("git", "-C", ROOT, "ls-files", "-z", "-co", "--exclude-standard").split("\0").each do |file|
      FileUtils.mkdir_p(File.dirname("#{folder}/copy/#{file}"))
      FileUtils.cp(File.join(ROOT, file), "#{folder}/copy/#{file}", preserve: true)
    end
  end

  def package(task) = File.join(ROOT, "pkg", output_of("rake", "-C", ROOT, task)[/File: (.+)/, 1])
  def gem_home(ruby) = { "GEM_HOME" => "#{folder}/gems-#{RUBIES.index(ruby)}" }

  def gem_install(ruby, gem)
    [ruby, "-rrubygems/gem_runner", "-e", "Gem::GemRunner.new.run(ARGV)",
     "install", "--norc", "--local", "--no-document", gem]
  end

  # With no tools at hand, a gem that tried to compile would fail.
  def assert_installed(ruby)
    env = gem_home(ruby).merge(NO_TOOLS)
    assert_equal ["true[2, 1]", "", 0], capture(ruby, "-e", USE, env:)
    assert_equal [SOLVED, "", 0], capture(ruby, "#{env["GEM_HOME"]}/bin/amidakuji", *SOLVE, env:)
  end
end
