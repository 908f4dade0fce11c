# frozen_string_literal: true

require_relative "../test_helper"
require_relative "../../ext/amidakuji/cargo_build"

# Packing the gem, installing it outside the checkout, and trying it there.
class InstallCase < TestCase
  RUBIES = ENV.fetch("RUBIES", RbConfig.ruby).split(File::PATH_SEPARATOR)
  SOLVE = ["solve", "--width", "2", "--height", "1", "--lines", "[[1,1]]", "--start", "1"].freeze
  SOLVED = "1 2\nXXX\n1 2\n1 -> 2\n"
  USE = 'require "amidakuji"; require "amidakuji/puzzle_reader"
         print Amidakuji::PuzzleReader.new.puzzles.any?, Amidakuji::Board.parse("|-|").destinations'
  WEB = 'require "amidakuji/web"
         print Amidakuji::Web.new(dir: "rooms").call("REQUEST_METHOD" => "GET", "PATH_INFO" => "/").first'
  HAS_HOOKS = "print Amidakuji.const_get(:Native).const_defined?(:Hooks)"
  NO_TOOLS = { "PATH" => "/nonexistent", "LIBCLANG_PATH" => "/nonexistent" }.freeze

  private

  # Where only the route is in question, the builds share their folder and are not optimised.
  def quick_build
    cargo = write("cargo", <<~RUBY)
      #!#{RbConfig.ruby}
      ARGV[ARGV.index("--target-dir") + 1] = #{File.join(ROOT, "target/install-tests").inspect}
      ARGV[ARGV.index("--profile") + 1] = "dev"
      exec "cargo", *ARGV
    RUBY
    File.chmod(0o755, cargo)
    { "CARGO" => cargo, "CARGO_PROFILE_DEV_DEBUG" => "false", "CARGO_INCREMENTAL" => "0" }
  end

  def package(task, env = {}) = File.join(ROOT, "pkg", output_of("rake", "-C", ROOT, task, env:)[/File: (.+)/, 1])
  def gem_home(ruby) = { "GEM_HOME" => "#{folder}/gems-#{RUBIES.index(ruby)}" }

  def gem_install(ruby, gem)
    [ruby, "-rrubygems/gem_runner", "-e", "Gem::GemRunner.new.run(ARGV)",
     "install", "--norc", "--local", "--no-document", gem]
  end

  # With no tools at hand, a gem that tried to compile would fail.
  def assert_installed(ruby)
    assert_equal "200", output_of(ruby, "-e", WEB, env: gem_home(ruby))
    env = gem_home(ruby).merge(NO_TOOLS)
    assert_equal ["true[2, 1]", "", 0], capture(ruby, "-e", USE, env:)
    assert_equal "false", output_of(ruby, "-ramidakuji", "-e", HAS_HOOKS, env:)
    assert_equal [SOLVED, "", 0], capture(ruby, "#{env["GEM_HOME"]}/bin/amidakuji", *SOLVE, env:)
  end
end
