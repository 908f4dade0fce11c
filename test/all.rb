# frozen_string_literal: true

# Every test but those that need a browser, a packaged gem, Rails, the type checker or Valgrind.
tests = Dir.glob("**/*_test.rb", base: __dir__).grep_v(%r{\A(browser|install|rails|types|valgrind)/})
tests.each { |file| require_relative file }
