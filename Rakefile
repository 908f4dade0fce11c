# frozen_string_literal: true

require_relative "ext/amidakuji/cargo_build"

# RuboCop, RBS and Selenium are tools of the machine and not of the bundle.
def unbundled(&) = defined?(Bundler) ? Bundler.with_unbundled_env(&) : yield

def run_tests(files, *options, env: {})
  sh env, RbConfig.ruby, *options, "-e", "ARGV.shift(ARGV.size).each { require File.expand_path(_1) }", *files,
     verbose: false
end

desc "Build the extension for this Ruby"
task(:compile) { Amidakuji::CargoBuild.fresh_library }

desc "Run the Rust tests and the Ruby tests"
task(:test) { sh "bin/test" }

namespace :test do
  desc "Run the Ruby tests"
  task(ruby: :compile) { ruby "-w", "test/all.rb" }

  desc "Test with ActiveSupport loaded, and mounted in Rails and Sinatra"
  task(rails: :compile) { unbundled { run_tests(Dir["test/rails/*_test.rb"]) } }

  desc "Test the pages in headless Chromium"
  task(browser: :compile) { unbundled { run_tests(Dir["test/browser/*_test.rb"]) } }

  desc "Compare the verifier's draws with the gem's, in Node"
  task(verifier: :compile) { run_tests(Dir["test/verifier/*_test.rb"]) }

  desc "Test rooms on Puma"
  task(served: :compile) { unbundled { run_tests(Dir["test/served/*_test.rb"]) } }

  desc "Test PNG and PDF, with rsvg-convert and Poppler"
  task(converted: :compile) { unbundled { run_tests(Dir["test/converted/*_test.rb"]) } }

  desc "Run each entry point under GC.stress, and look for leaks in a million calls"
  task(soak: :compile) { run_tests(Dir["test/soak/*_test.rb"]) }

  desc "Run each entry point under Valgrind"
  task(valgrind: :compile) { unbundled { run_tests(Dir["test/valgrind/*_test.rb"]) } }

  desc "Install the source gem outside the checkout and run it, and test the release's tasks"
  task(:gem) { unbundled { run_tests(Dir["test/install/{source_gem,release}_test.rb"]) } }

  desc "The same for every way to get the gem"
  task(:install) { unbundled { run_tests(Dir["test/install/*_test.rb"]) } }
end

MAIN_PATHS = "test/site/main_paths_test.rb"

desc "Build the app"
task(:site) { sh "bin/site" }

namespace :test do
  desc "Test the app in Chromium"
  task(site: %i[compile ^site]) { unbundled { run_tests(Dir["test/site/*_test.rb"]) } }

  desc "Test the main paths of the app and the pages in Firefox"
  task(firefox: %i[compile ^site]) { unbundled { sh({ "BROWSER" => "firefox" }, RbConfig.ruby, MAIN_PATHS) } }

  desc "Test them in WebKit"
  task(webkit: %i[compile ^site]) do
    unbundled { sh({ "BROWSER" => "webkit" }, "xvfb-run", "--auto-servernum", RbConfig.ruby, MAIN_PATHS) }
  end
end

desc "Run rustfmt, clippy, RuboCop, ESLint and the type checks"
task lint: %w[lint:rust lint:ruby lint:types lint:javascript lint:site]

namespace :lint do
  task :rust do
    sh "cargo fmt --all --check"
    sh "cargo fmt --manifest-path fuzz/Cargo.toml --check"
    clippy = "cargo clippy --locked --workspace --all-targets --all-features -- --deny warnings"
    sh({ "RUBY" => RbConfig.ruby }, clippy)
    # With the core's own versions of the crates, and without libFuzzer, which only a run needs.
    cp "Cargo.lock", "fuzz/Cargo.lock"
    sh "cargo clippy --manifest-path fuzz/Cargo.toml --target-dir target --no-default-features -- --deny warnings"
  end

  task(:ruby) { unbundled { sh "rubocop" } }
  task(:site) { sh "bin/site lint" }

  # The signatures must be valid, and the calls that the tests make must agree with them.
  task types: :compile do
    unbundled do
      ruby "-e", 'load Gem.bin_path("rbs", "rbs")', "--", "-I", "sig", "validate", "--silent"
      run_tests(Dir["test/types/*_test.rb"], "-rrbs/test/setup",
                env: { "RBS_TEST_TARGET" => "Amidakuji,Amidakuji::*", "RBS_TEST_LOGLEVEL" => "error" })
    end
  end
end

desc "Measure the gem beside tuned pure Ruby"
task(:bench) { ruby "bench/run.rb" }

task default: :test
