# frozen_string_literal: true

require "rbconfig"

module Amidakuji
  # Builds the native library for the running Ruby. `gem install` and a checkout both come here.
  module CargoBuild
    class Failed < LoadError; end

    ROOT = File.expand_path("../..", __dir__)
    LIBRARY = "amidakuji_native.#{RbConfig::CONFIG["DLEXT"]}".freeze
    SOURCES = "{Cargo.*,ext/*/{Cargo.toml,build.rs,src/**/*}}"
    NO_CARGO = "amidakuji is built with Rust, but cargo is not on the PATH: install Rust 1.88 or later with rustup."
    NO_LIBCLANG = "amidakuji is built with libclang, but it was not found: install it " \
                  "(on Debian, apt-get install libclang-19-dev) or set LIBCLANG_PATH."

    class << self
      # The library of a checkout, built first if it is missing or older than its sources.
      def fresh_library
        target = File.join(ROOT, "target", "ruby-#{RUBY_VERSION}-#{RbConfig::CONFIG["prefix"].sum}")
        library = File.join(target, LIBRARY)
        return library if fresh?(library)

        exclusively(target) do
          next if fresh?(library)

          $stderr.write("amidakuji: building the extension for Ruby #{RUBY_VERSION}...\n")
          build(target, library)
        end
        library
      end

      def build(target, library)
        started = Time.now
        run_cargo(target)
        built = Dir.glob("release/{lib,}amidakuji_native.{so,dylib,dll}", base: target).fetch(0)
        # Another process may have the old library loaded, so it is replaced and not overwritten.
        IO.copy_stream(File.join(target, built), "#{library}.new")
        File.utime(started, started, "#{library}.new")
        File.rename("#{library}.new", library)
      end

      private

      def fresh?(library)
        built = File.exist?(library) && File.mtime(library)
        built && Dir.glob(SOURCES, base: ROOT).all? { |source| File.mtime(File.join(ROOT, source)) <= built }
      end

      def exclusively(target)
        require "fileutils"
        FileUtils.mkdir_p(target)
        File.open(File.join(target, "build.lock"), "w") do |lock|
          lock.flock(File::LOCK_EX)
          yield
        end
      end

      def run_cargo(target)
        command = [ENV.fetch("CARGO", "cargo"), "build", "--release", "--locked", "--target-dir", target]
        environment = { "RUBY" => RbConfig.ruby, "RUBYOPT" => nil }
        log = IO.popen(environment, command, chdir: ROOT, in: File::NULL, err: %i[child out], &:read).scrub
        return if Process.last_status.success?

        raise Failed, log.include?("Unable to find libclang") ? NO_LIBCLANG : "cargo build failed:\n#{log}"
      rescue Errno::ENOENT
        raise Failed, NO_CARGO, cause: nil
      end
    end
  end
end
