# frozen_string_literal: true

require "icalendar"
require_relative "../test_helper"

# A calendar, as the icalendar gem reads it.
class CalendarTest < TestCase
  NAMES = ["Lee, Ann", "O'Neil; Bo", "C:\\cy", "佐藤" * 40, "👨‍👩‍👧" * 12, "END:VEVENT"].freeze
  DUTIES = ["Bins, glass; paper", 'Say "hi": all', "Wash", "Wash", "=1+1", "<b>", "ゴミ出し" * 30].freeze

  def rota
    @rota ||= Amidakuji.draw(names: NAMES, duties: DUTIES, title: "A, B; C", date: Date.new(2028, 2, 22), **weekly)
  end

  def weekly = { every: :week, rounds: 4, seed: 1 }

  def test_every_duty_is_an_all_day_event_whose_text_is_as_it_was_given
    expected = rota.history.flat_map do |name, rounds|
      rounds.zip(rota.dates).flat_map { |duties, date| duties.map { [date, date + 1, "#{_1}: #{name}", "A, B; C"] } }
    end
    found = events(rota.to_ics).map { [_1.dtstart.to_date, _1.dtend.to_date, _1.summary.to_s, _1.description.to_s] }
    assert_equal [28, expected.sort], [found.size, found.sort]
  end

  def test_lines_end_in_crlf_and_are_folded_between_characters
    lines = rota.to_ics.b.lines
    assert_operator lines.map(&:bytesize).max, :<=, 75 + 2
    assert(lines.all? { _1.end_with?("\r\n") && _1.dup.force_encoding("UTF-8").valid_encoding? })
  end

  def test_the_command_writes_one_persons
    write("rota.json", rota.to_json)
    amidakuji("show", "rota.json", "--for", "Lee, Ann", "-o", "ann.ics")
    assert_equal rota.history["Lee, Ann"].flatten.map { "#{_1}: Lee, Ann" },
                 events(read("ann.ics")).map { _1.summary.to_s }
  end

  private

  def events(text)
    calendar, *others = Icalendar::Parser.new(text, true).parse
    assert_empty others
    assert calendar.valid?(true)
    calendar.events
  end
end
