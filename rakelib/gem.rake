# frozen_string_literal: true

require "rubygems/package"
require "tmpdir"

def package(spec, files_from: ".")
  mkdir_p "pkg"
  path = File.expand_path("pkg/#{spec.file_name}")
  Dir.chdir(files_from) { Gem::Package.build(spec, false, false, path) }
end

# The version of a Ruby, as 3.1, and the library that is built for it.
def library_for(ruby)
  script = 'require "./ext/amidakuji/cargo_build"; puts RUBY_VERSION[/\d+\.\d+/], Amidakuji::CargoBuild.fresh_library'
  lines = unbundled { IO.popen([ruby, "-e", script], &:readlines) }
  Process.last_status.success? ? lines.map(&:chomp) : abort("the build for #{ruby} failed")
end

def native_spec(versions)
  Gem::Specification.load("amidakuji.gemspec").dup.tap do |spec|
    oldest, newest = versions.map { |version| Gem::Version.new(version) }.minmax
    spec.platform = Gem::Platform.local
    spec.required_ruby_version = [">= #{oldest}", "< #{Gem::Version.new("#{newest}.0").bump}.dev"]
    spec.extensions = []
    spec.files = spec.files.grep_v(%r{\A(ext/|Cargo\.)})
  end
end

desc "Build the source gem into pkg/"
task(:gem) { package(Gem::Specification.load("amidakuji.gemspec")) }

namespace :gem do
  desc "Build a gem for this platform into pkg/, with a library for each Ruby in RUBIES (paths, split at :)"
  task :native do
    libraries = ENV.fetch("RUBIES", RbConfig.ruby).split(File::PATH_SEPARATOR).to_h { |ruby| library_for(ruby) }
    spec = native_spec(libraries.keys)
    files = spec.files.to_h { |file| [file, file] }
    libraries.each { |version, library| files["lib/amidakuji/#{version}/#{File.basename(library)}"] = library }
    spec.files = files.keys
    Dir.mktmpdir do |stage|
      files.each do |name, source|
        mkdir_p File.dirname(File.join(stage, name)), verbose: false
        cp source, File.join(stage, name), preserve: true, verbose: false
      end
      package(spec, files_from: stage)
    end
  end
end
