# frozen_string_literal: true

require_relative "../test_helper"

# The results, back in the table that the names came from.
class SpreadsheetTest < TestCase
  GUESTS = "No,Name,Mail\n007,Ann,=1+1\n012,Bo,b@example.org\n045,Ann,a@example.org\n"

  def guests = write("guests.csv", GUESTS)

  def test_a_workbook_has_the_columns_and_the_language
    path = write("teams.xlsx", "")
    amidakuji("draw", "--names-file", guests, *%w[--teams 3 --keep-columns all --lang ko -o], path)
    sheet = Roster.load(path)
    assert_equal [%w[007 012 045], %w[=1+1 b@example.org a@example.org]], [sheet.column("No"), sheet.column("Mail")]
    assert_equal %w[1팀 2팀 3팀], sheet.column(4).sort
  end

  def test_no_record_holds_the_columns_and_show_and_amend_take_them_from_the_table
    record = write("record.json", amidakuji("draw", "--names-file", guests, "--format", "json"))
    refute_includes File.read(record), "example.org"
    flags = [record, "--names-file", guests, "--keep-columns", "No", "--format", "csv"]
    assert_equal %w[007 012 045], amidakuji("show", *flags).scan(/^(\d+),/).flatten
    assert_equal %w[007 012], amidakuji("amend", *flags, "--without", "Ann#2").scan(/^(\d+),/).flatten
  end

  def test_columns_need_a_table_and_a_format_that_can_hold_them
    assert_complains(/--keep-columns/, "draw", "--names-file", guests, "--keep-columns", "all")
    assert_complains(/plain list/, *%w[draw --names Ann,Bo --keep-columns all --format csv])
    assert_complains(/Phone/, "draw", "--names-file", guests, *%w[--keep-columns Phone --format csv])
  end

  def test_the_list_is_never_overwritten
    path = guests
    record = write("record.json", amidakuji("draw", "--names-file", path, "--format", "json"))
    assert_complains(/guests\.csv/, "show", record, "--names-file", path, "--keep-columns", "all", "-o", path)
    assert_equal GUESTS, File.read(path)
  end

  def test_older_names_of_encodings_read_what_windows_saves
    [%w[shift_jis CP932 髙橋], %w[latin1 CP1252 Šárka], %w[euc-kr CP949 똠방]].each do |name, saved, person|
      assert_equal [person, "Bo"], Roster.load(write("list.txt", "#{person}\nBo".encode(saved).b), encoding: name).names
    end
  end

  def test_namesakes_in_an_exchange_are_told_apart
    assert_includes amidakuji(*%w[draw --names Ann,Ann --exchange -q]), "Ann #1 -> Ann #2\nAnn #2 -> Ann #1\n"
    slips = Amidakuji.draw(names: %w[Ann Ann], exchange: true).slips.map(&:last)
    assert(slips.all? { _1.include?("Ann #1") && _1.include?("Ann #2") })
  end
end
