# frozen_string_literal: true

require_relative "../test_helper"

# Every entry point, with good and bad arguments, under Valgrind.
class ValgrindTest < TestCase
  # Ruby's collector reads the whole stack on purpose, and Ruby frees little when it exits.
  VALGRIND = %w[valgrind --undef-value-errors=no --show-leak-kinds=none --xml=yes --xml-file=report.xml].freeze
  CALLS = <<~RUBY
    calls = EntryPoints.all
    bad = calls.flat_map { |call| call.with_each_argument_replaced { Array === _1 ? [*_1, -1] : -1 } }
    bad.each { |call| call.run rescue nil }
    GC.start
    Amidakuji::Board.random(width: 110).render(format: :unicode) # This takes a thread of its own.
    print calls.each(&:run).size
  RUBY

  def test_the_extension_touches_only_its_own_memory
    libraries = %w[lib/amidakuji test/support/entry_points].flat_map { ["-r", File.join(ROOT, _1)] }
    assert_operator output_of(*VALGRIND, RbConfig.ruby, *libraries, "-e", CALLS).to_i, :>, 50
    assert_includes read("report.xml"), "<state>FINISHED</state>"
    assert_empty read("report.xml").scan(%r{<error>.*?</error>}m).grep(/amidakuji_native/)
  end
end
