# frozen_string_literal: true

require "rubygems/package"
require "tmpdir"

def package(spec, files_from: ".", into: "pkg")
  mkdir_p into
  path = File.expand_path(spec.file_name, into)
  Dir.chdir(files_from) { Gem::Package.build(spec, false, false, path) }
end

def rubies = ENV.fetch("RUBIES", RbConfig.ruby).split(File::PATH_SEPARATOR)

# The version of a Ruby, as 3.1, and a library that is built for it, without the tests' hooks.
def library_for(ruby)
  script = 'puts RUBY_VERSION[/\d+\.\d+/], Amidakuji::CargoBuild.release_library'
  lines = unbundled { IO.popen([ruby, "-r./ext/amidakuji/cargo_build", "-e", script], &:readlines) }
  Process.last_status.success? ? lines.map(&:chomp) : abort("the build for #{ruby} failed")
end

# The release that follows one such as "3.1".
def next_ruby(version) = version == "3.4" ? "4.0" : version.succ

# Plain "linux" would match musl as well, and "darwin-23" would not match a later macOS.
def native_platform
  Gem::Platform.local.dup.tap do |platform|
    platform.version ||= "gnu" if platform.os == "linux"
    platform.version = nil if platform.os == "darwin"
  end
end

def native_spec(versions)
  Gem::Specification.load("amidakuji.gemspec").dup.tap do |spec|
    spec.platform = native_platform
    spec.required_ruby_version = [">= #{versions.first}", "< #{versions.last.succ}.dev"]
    spec.extensions = []
    spec.files = spec.files.grep_v(%r{\A(ext/|Cargo\.)})
  end
end

# `libraries` has the path of the library for each version of Ruby.
def package_native(libraries, into)
  spec = native_spec(libraries.keys)
  files = spec.files.to_h { |file| [file, file] }
  libraries.each { |version, library| files["lib/amidakuji/#{version}/#{Amidakuji::CargoBuild::LIBRARY}"] = library }
  spec.files = files.keys
  Dir.mktmpdir do |stage|
    files.each do |name, source|
      mkdir_p File.dirname(File.join(stage, name)), verbose: false
      cp source, File.join(stage, name), preserve: true, verbose: false
    end
    package(spec, files_from: stage, into:)
  end
end

def try_gem(ruby, gem, home)
  env = { "GEM_HOME" => home, "CARGO" => "none" }
  sh env, ruby, "-rrubygems/gem_runner", "-e", "Gem::GemRunner.new.run(ARGV)", "install", "--local", "--norc", "-N", gem
  sh env, ruby, "#{home}/bin/amidakuji", "verify", "test/fixtures/released/record-1.json"
end

desc "Build the source gem into pkg/"
task(:gem) { package(Gem::Specification.load("amidakuji.gemspec")) }

namespace :gem do
  desc "Build a gem for this platform into pkg/, with a library for each Ruby in RUBIES (paths, split at :)"
  task :native do
    libraries = rubies.to_h { |ruby| library_for(ruby) }
    # A gem can only claim a range of versions, so each unbroken range gets a gem of its own.
    ranges = libraries.keys.sort.slice_when { |version, following| following != next_ruby(version) }.to_a
    ranges.each { |range| package_native(libraries.slice(*range), ranges.one? ? "pkg" : "pkg/ruby-#{range.first}") }
  end

  desc "Install this platform's gem from pkg/ for each Ruby in RUBIES, with no Cargo, and run it"
  task :try do
    gem = Dir["pkg/*-#{native_platform}.gem"].first or abort "there is no gem: run rake gem:native"
    rubies.each { |ruby| Dir.mktmpdir { |home| unbundled { try_gem(ruby, gem, home) } } }
  end
end
