# frozen_string_literal: true

# Wherever this machine's RubyGems gets its gems.
source Gem.sources.to_a.first

gemspec

gem "minitest"
gem "rake"
gem "rexml"
