# frozen_string_literal: true

require_relative "../test_helper"

# What a cell means is tested in the core. Here the bytes have to get there.
class WorkbookTest < TestCase
  KINDS = %w[xlsx xls ods].freeze
  STAFF = ["Ann", "Bo", "Cy", "山田　花", "Eve"].freeze

  def test_a_wrong_ending_standard_input_and_an_encoding_change_nothing
    KINDS.each do |kind|
      bytes = File.binread(fixture("workbooks/office.#{kind}"))
      assert_equal STAFF, Roster.load(write("list.csv", bytes), encoding: "cp932").names
      assert_equal STAFF, Roster.parse(bytes).names
      assert_equal STAFF, Draw.parse(amidakuji(*%w[draw --names-file - --format json], stdin: bytes)).names
    end
  end

  def test_the_summary_names_the_sheets_and_the_hidden_row
    path = fixture("workbooks/office.xlsx")
    flags = ["--names-file", path, "--prizes-file", path, "--prize-sheet", "Prizes"]
    out, err, = run_command("draw", *flags, "--format", "json")
    assert_equal %w[- - Mug Mug Tea], Draw.parse(out).results.map(&:last).sort
    ["Staff", "Last year", "Cover", "hidden"].each { assert_includes err, _1 }
  end

  def test_a_refusal_names_the_other_sheets_too
    _, err, status = run_command("draw", "--names-file", fixture("workbooks/office.ods"), "--column", "Prize")
    assert_equal [2, true], [status, err.match?(/Not read: .*"Prizes"/)]
  end

  def test_a_password_is_named_with_the_file
    assert_complains(/password\.xlsx: .*password/, "draw", "--names-file", fixture("workbooks/password.xlsx"))
  end

  def test_a_far_cell_needs_little_memory
    skip "it reads /proc" unless RUBY_PLATFORM.include?("linux")

    source = <<~RUBY
      Memory.cap(300)
      print Memory.outcomes(*#{KINDS.map { fixture("workbooks/far-cell.#{_1}") }}.map { |path| -> { Amidakuji::Roster.load(path) } })
    RUBY
    assert_equal [Roster, Roster, Roster].to_s, script(source, "-r", File.join(ROOT, "test/support/memory"))
  end
end
