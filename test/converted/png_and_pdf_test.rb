# frozen_string_literal: true

require_relative "../test_helper"

# PNG and PDF by their content, as Poppler reads it.
class PngAndPdfTest < TestCase
  NAMES = Array.new(40) { |number| "Guest#{number + 10}" }.freeze
  YEAR = %w[--duties Kitchen,Bathroom,Bins,Hoover,Shopping --title Chores --date 2027-01-04 --every week
            --rounds 52].freeze
  A4_POINTS = [595, 842].freeze

  def test_forty_people_fill_a_sheet_with_names_of_nine_points
    amidakuji("draw", "--names", NAMES.join(","), "--teams", "6", "--title", "Teams", "-o", "draw.pdf")
    assert_equal A4_POINTS, poppler("pdfinfo", "draw.pdf").match(/size: +(\S+) x (\S+)/).captures.map { _1.to_f.round }
    assert_equal [2] * 40, NAMES.map { text_of("draw.pdf").scan(_1).size }
    assert_operator least_points("draw.pdf", "Guest"), :>=, 9
    assert_operator inked_share("draw.pdf").min, :>, 0.85
  end

  def test_three_hundred_people_are_a_list_that_can_be_read
    amidakuji("draw", "--names", Array.new(300) { "Guest#{_1}" }.join(","), "--teams", "30", "-o", "draw.pdf")
    assert_equal 300, text_of("draw.pdf").scan("Guest").size
    assert_operator least_points("draw.pdf", "Guest"), :>=, 9
  end

  def test_a_years_rota_fills_one_or_two_sheets_that_each_have_its_title_and_headings
    [[4, ["--by-prize"], "Kitchen"], [35, ["--by-prize"], "Kitchen"], [4, [], "Name"]].each do |people, flags, heading|
      amidakuji("draw", "--names", NAMES.first(people).map { "#{_1} Smith" }.join(","), *YEAR, *flags, "-o", "rota.pdf")
      sheets = text_of("rota.pdf").split("\f")
      assert_includes 1..2, sheets.size
      assert(sheets.all? { _1.include?("Chores") && _1.include?(heading) })
      assert_equal [52, true], [sheets.join.scan("2027").size, inked_share("rota.pdf").min > 0.85]
      assert_operator least_points("rota.pdf", "Guest"), :>=, 9
    end
  end

  def test_a_worksheet_has_no_answers_and_solve_gives_its_key
    board = Amidakuji.draw(names: NAMES, seed: 1).board
    write("board.json", board.to_json)
    %w[show solve].each { |command| amidakuji(command, "board.json", "-o", "#{command}.pdf") }
    refute_includes text_of("show.pdf"), "→"
    assert_equal NAMES.zip(Reference.destinations(**board.to_h.except(:top_labels, :bottom_labels)).map(&:to_s)).sort,
                 text_of("solve.pdf").scan(/(Guest\d+) *→ *(\d+)/).sort
  end

  def test_a_sheet_of_slips_has_each_result_beside_its_name
    amidakuji("draw", "--names", NAMES.join(","), "--exchange", "--slips", "out", "--format", "pdf")
    assert_equal Draw.parse(read("out.record.json")).results, text_of("out/slips.pdf").scan(/(Guest\d+) +(Guest\d+)/)
  end

  def test_east_asian_names_are_text
    write("draw.pdf", Amidakuji.draw(names: %w[佐藤 김민준], seed: 1).render(format: :pdf))
    %w[佐藤 김민준].each { assert_includes text_of("draw.pdf"), _1 }
  end

  def test_a_letter_that_no_font_has_is_pointed_out
    _, err, status = shell("amidakuji draw --names 'Zoë,佐藤,\u{10FFFD}' -o draw.png")
    assert_equal 0, status
    assert_includes err, "no font here has \u{10FFFD}, so"
  end

  def test_a_png_is_the_svg_at_twice_its_size
    svg = first_board.render(format: :svg, start: 1)
    png = first_board.render(format: :png, start: 1)
    assert_equal ["\x89PNG".b, *svg.match(/width="(\d+)" height="(\d+)"/).captures.map { _1.to_i * 2 }], header(png)
    assert_equal output_of("rsvg-convert", "--zoom", "2", stdin: svg).b, png
    refute_equal first_board.render(format: :png), png
  end

  def test_a_card_fits_a_chat
    [{ prizes: %w[cake mug mug] }, { prizes: ["mug"] * 500 }, { teams: 6 }].each do |stakes|
      png = Amidakuji.draw(names: people(3000), **stakes, title: "Raffle").render(format: :png, by_prize: true)
      assert_includes 500..2400, header(png).drop(1).max
    end
  end

  private

  def least_points(path, text)
    xml = poppler("pdftohtml", "-xml", "-stdout", "-zoom", "3", path)
    sizes = xml.scan(/<fontspec id="(\d+)" size="(\d+)"/).to_h
    xml.scan(/font="(\d+)">#{text}/).map { |font,| sizes.fetch(font).to_f / 3 }.min
  end

  def poppler(*command) = output_of(*command)
  def text_of(name) = poppler("pdftotext", "-layout", name, "-")
  def header(png) = png.unpack("a4x12N2")

  # How much of the first sheet's width and height lies between its outermost marks.
  def inked_share(name)
    _, size, _, pixels = poppler("pdftoppm", "-gray", "-r", "20", "-singlefile", name).b.split("\n", 4)
    rows = pixels.bytes.each_slice(size.to_i).to_a
    [rows.transpose, rows].map do |strips|
      inked = strips.each_index.select { |strip| strips[strip].min < 240 }
      (inked.last - inked.first).fdiv(strips.size)
    end
  end
end
