# frozen_string_literal: true

require_relative "../lib/amidakuji/version"

# The version and the text of the changelog's first section.
def newest_in_changelog = File.read("CHANGELOG.md", encoding: "UTF-8").match(/^## (\S+)\n(.*?)(?=^## |\z)/m).captures

namespace :release do
  desc "Check that a tag such as v2.0.0 is the version of the gem, of the crates and of the changelog"
  task :check, [:tag] do |_, arguments|
    versions = { "lib/amidakuji/version.rb" => Amidakuji::VERSION, "CHANGELOG.md" => newest_in_changelog.first,
                 "Cargo.toml" => File.read("Cargo.toml")[/^version = "(.+)"/, 1] }
    tag = arguments.fetch(:tag, "v#{Amidakuji::VERSION}")
    versions.each { |file, version| abort "the tag is #{tag}, but #{file} has #{version}" if tag != "v#{version}" }
  end

  desc "Print the changelog's section for this version"
  task(notes: :check) { puts newest_in_changelog.last.strip }
end
