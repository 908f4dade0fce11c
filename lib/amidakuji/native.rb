# frozen_string_literal: true

require_relative "errors"

precompiled = File.join(__dir__, RUBY_VERSION[/\d+\.\d+/])
installed = "amidakuji/amidakuji_native"
# A gem has no Rakefile. Bundler's clone of a git URL has one, but its library is on the load path.
checkout = File.exist?(File.join(__dir__, "../../Rakefile")) && !$LOAD_PATH.resolve_feature_path(installed)

if checkout
  require_relative "../../ext/amidakuji/cargo_build"
  require Amidakuji::CargoBuild.fresh_library
elsif File.directory?(precompiled)
  require File.join(precompiled, "amidakuji_native")
elsif Dir.glob("[0-9].[0-9]*", base: __dir__).empty?
  require installed
else
  raise LoadError, "this build of amidakuji has no library for Ruby #{RUBY_VERSION}: " \
                   "run gem install amidakuji --platform ruby"
end

Amidakuji.private_constant :Native
