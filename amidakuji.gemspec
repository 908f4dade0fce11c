# frozen_string_literal: true

require_relative "lib/amidakuji/version"

Gem::Specification.new do |spec|
  spec.name = "amidakuji"
  spec.version = Amidakuji::VERSION
  spec.authors = ["The amidakuji developers"]
  spec.license = "MIT"
  spec.summary = "Amidakuji (ghost leg, ladder lottery): solve boards, hold fair draws, share pictures"
  spec.description = "A library and command line for amidakuji, with a Rust core. It reads boards as people " \
                     "type them, holds fair draws that anyone can check, makes pictures, and hosts games for phones."
  spec.required_ruby_version = ">= 3.1"
  spec.metadata["rubygems_mfa_required"] = "true"

  spec.files = Dir.glob(
    ["{*.md,LICENSE,Cargo.toml,Cargo.lock}", "docs/*", "lib/**/*.{rb,css,js,html}", "sig/**/*.rbs",
     "puzzles/*.yml", "ext/{core,amidakuji}/{Cargo.toml,build.rs,*.rb,src/**/*.{rs,txt,css,js,html}}"], base: __dir__
  )
  spec.bindir = "bin"
  spec.executables = ["amidakuji"]
  spec.extensions = ["ext/amidakuji/extconf.rb"]
end
