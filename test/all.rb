# frozen_string_literal: true

# Every test but those that need something more: each folder of those has a task in the Rakefile.
tests = Dir.glob("**/*_test.rb", base: __dir__)
others = %r{\A(browser|converted|install|rails|served|site|soak|types|valgrind|verifier)/}
tests.grep_v(others).each { |file| require_relative file }
