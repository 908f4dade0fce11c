# frozen_string_literal: true

require "rbconfig"

module Amidakuji
  # Builds the native library for the running Ruby. `gem install` and a checkout both come here.
  module CargoBuild
    class Failed < LoadError; end

    ROOT = File.expand_path("../..", __dir__)
    LIBRARY = "amidakuji_native.#{RbConfig::CONFIG["DLEXT"]}".freeze
    SOURCES = "{Cargo.*,ext/{core,amidakuji}/{Cargo.toml,build.rs,src/**/*}}"
    MINGW_TARGETS = { "x64" => "x86_64-pc-windows-gnu", "aarch64" => "aarch64-pc-windows-gnullvm" }.freeze
    # On musl, rustup's toolchain links statically unless it is told not to, and then makes no shared library.
    SHARED_ON_MUSL = "target-feature=-crt-static"
    TAKES_A_WHILE = "amidakuji: building the extension for Ruby #{RUBY_VERSION}. " \
                    "The first time, this takes a minute or two.\n".freeze
    NO_CARGO = "amidakuji is built with Rust, but cargo is not on the PATH: install Rust 1.88 or later with rustup."
    NO_LIBCLANG = "amidakuji is built with libclang, but it was not found: install it " \
                  "(on Debian, apt-get install libclang-19-dev) or set LIBCLANG_PATH."

    class << self
      # The library of a checkout, built first if it is missing or older than its sources.
      def fresh_library
        library = File.join(checkout_target, LIBRARY)
        return library if fresh?(library)

        exclusively(checkout_target) do
          build(checkout_target, library, profile: "checkout", features: "test-hooks") unless fresh?(library)
        end
        library
      end

      # The library that a gem gets, built in a checkout.
      def release_library
        folder = File.join(checkout_target, "packaged/amidakuji")
        File.join(folder, LIBRARY).tap { |library| exclusively(folder) { build(checkout_target, library) } }
      end

      # Each Ruby has its own folder for Cargo's files.
      def checkout_target = File.join(ROOT, "target", "ruby-#{RUBY_VERSION}-#{RbConfig::CONFIG["prefix"].sum}")

      def build(target, library, profile: "release", features: "")
        started = Time.now
        $stderr.write(TAKES_A_WHILE)
        built = run_cargo("--target-dir", target, "--profile", profile, "--features", features, *platform_arguments)
        # Another process may have the old library loaded, so it is replaced and not overwritten.
        IO.copy_stream(built, "#{library}.new")
        File.utime(started, started, "#{library}.new")
        File.rename("#{library}.new", library)
      end

      # RubyInstaller is built with MinGW, where rustup's default is MSVC.
      def platform_arguments(platform = RUBY_PLATFORM, env = ENV)
        target = mingw_target(platform)
        return ["--target", target] if target && !env["CARGO_BUILD_TARGET"]

        platform.include?("musl") ? ["--config", %(build.rustflags=["-C", "#{SHARED_ON_MUSL}"])] : []
      end

      def platform_variables(platform = RUBY_PLATFORM, env = ENV)
        return variables_on_musl(env) if platform.include?("musl")

        target = mingw_target(platform)
        target ? variables_on_mingw(target, env) : {}
      end

      private

      def mingw_target(platform) = MINGW_TARGETS[platform[/\A\w+(?=-mingw)/]]

      # Cargo takes its flags from just one place, and the user's variables come before its settings.
      def variables_on_musl(env)
        separators = { "RUSTFLAGS" => " ", "CARGO_ENCODED_RUSTFLAGS" => "\x1f" }
        separators.select { |name, _| env[name] }.to_h do |name, separator|
          [name, [env[name], "-C#{SHARED_ON_MUSL}"].reject(&:empty?).join(separator)]
        end
      end

      # Left alone, libclang would look for Visual C++'s headers, which lack some that Ruby's need.
      def variables_on_mingw(target, env)
        return {} if env["BINDGEN_EXTRA_CLANG_ARGS"] || !env["RI_DEVKIT"]

        sysroot = env["RI_DEVKIT"].tr("\\", "/") + env.fetch("MSYSTEM_PREFIX", "/ucrt64")
        { "BINDGEN_EXTRA_CLANG_ARGS" => %(--target=#{target} "--sysroot=#{sysroot}") }
      end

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

      # Returns the path of the library, which depends on the user's settings, so Cargo is asked.
      def run_cargo(*arguments)
        command = [ENV.fetch("CARGO", "cargo"), "build", "--locked", "--package", "amidakuji-native",
                   "--message-format", "json-render-diagnostics", *arguments]
        messages, log, status = capture({ "RUBY" => RbConfig.ruby, "RUBYOPT" => nil, **platform_variables }, command)
        return library_in(messages) if status.success?

        raise Failed, log.b.include?("Unable to find libclang") ? NO_LIBCLANG : "cargo build failed:\n#{log.scrub}"
      rescue Errno::ENOENT
        raise Failed, NO_CARGO, cause: nil
      end

      # On a terminal, Cargo shows its own progress and its own errors.
      def capture(variables, command)
        require "open3"
        return Open3.capture3(variables, *command, chdir: ROOT) unless $stderr.tty?

        messages, status = Open3.capture2(variables, *command, chdir: ROOT)
        [messages, "", status]
      end

      def library_in(messages)
        require "json"
        events = messages.force_encoding("UTF-8").lines.map { |line| JSON.parse(line) }
        files = events.select { |event| event.dig("target", "name") == "amidakuji_native" }.flat_map { _1["filenames"] }
        files.grep(/\.(so|dylib|dll)\z/).first or raise Failed, "cargo built no shared library"
      end
    end
  end
end
