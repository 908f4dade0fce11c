# frozen_string_literal: true

# Makes this process and its children load the library that a gem gets, and not the checkout's own.

require_relative "../ext/amidakuji/cargo_build"

folder = File.dirname(Amidakuji::CargoBuild.release_library, 2)
$LOAD_PATH.unshift(folder)
ENV["RUBYLIB"] = [folder, *ENV.fetch("RUBYLIB", nil)].join(File::PATH_SEPARATOR)
