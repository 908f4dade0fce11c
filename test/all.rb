# frozen_string_literal: true

# Every test but those that need a browser, a packaged gem, Valgrind or the type checker.
tests = Dir.glob("**/*_test.rb", base: __dir__).grep_v(%r{\A(browser|install|types|valgrind)/})
tests.each { |file| require_relative file }
