# frozen_string_literal: true

# Builds the library, and writes a Makefile that only has to install it. A missing tool is then
# reported in one sentence, and Cargo's hundreds of megabytes do not stay in the gem's folder.

require "tmpdir"
require_relative "cargo_build"

library = Amidakuji::CargoBuild::LIBRARY
begin
  Dir.mktmpdir("target", Dir.pwd) { |target| Amidakuji::CargoBuild.build(target, "built-#{library}") }
rescue Amidakuji::CargoBuild::Failed => e
  abort e.message
end

# Older RubyGems gives the folder through RbConfig, and newer ones override the variable.
File.write("Makefile", <<~MAKE)
  sitearchdir = #{RbConfig::CONFIG["sitearchdir"]}

  all clean:

  install:
  \tmkdir -p "$(sitearchdir)/amidakuji"
  \tmv built-#{library} "$(sitearchdir)/amidakuji/#{library}"
MAKE
