# frozen_string_literal: true

module Amidakuji
  # A draw as one round of several, and its changes.
  class Draw
    # The next round, with the people who are still in, the same stakes, and every rule but
    # +absent+, +avoid+ and +notes+. Each of the +keywords+ of Amidakuji.draw replaces its part.
    def next_round(seed: nil, **keywords) = Amidakuji.draw(after: self, seed:, **keywords)

    # The Date of each round so far, or nil where one has none.
    def dates
      native.dates.map do |text|
        require "date" if text && !defined?(::Date)
        text && ::Date.iso8601(text)
      end
    end

    # That of this round.
    def date = dates.last

    # What each person had in each round so far, or nil where they were not in it. Duties are an Array.
    def history = native.history

    # The #history as a table with tallies: as text, +:csv+, +:xlsx+, +:svg+, +:png+ or +:pdf+.
    # With +by_prize+ it is the sheet for a wall: a row for each round, and a column for each duty.
    def render_history(format: :ascii, by_prize: false, lang: nil, disclose: false)
      drawn = native.render_history({ format:, by_prize:, lang:, disclose: })
      :xlsx.equal?(format) ? drawn.force_encoding(Encoding::BINARY) : Converter.finish(format, drawn, lang)
    end

    # The rounds that have dates as iCalendar, with an all-day event for each duty or other result.
    # +for+ is the name of the one person whose events are wanted.
    def to_ics(for: nil, lang: nil, disclose: false) = native.calendar({ for:, lang:, disclose: })

    # In a series of prizes, duties or places, the most turns by which anyone has had more or less
    # than their share of one. Otherwise nil.
    def share_gap = native.share_gap

    # What it repeats of earlier rounds: each two team-mates or neighbours, or each <tt>[name, prize]</tt>.
    def repeated = native.repeated

    # How many of those there are.
    def repeats = repeated.size

    # The draw after someone has left, given by their name or their position in #names.
    def without(person) = Draw.from_native(native.without(person))

    # The draw after someone has joined, or come after all. They get a place that keeps every rule.
    # Where there is none, as few others move as can.
    #
    # apart::    people from whom they are kept apart
    # together:: people with whom they stay
    # only::     the teams, places, parts of the plan or receivers of which they get one
    # never::    the same, of which they get none
    # note::     in an exchange, their wish
    # rating::   their rating, in a draw with +ratings+
    # category:: their category, in a draw with +balance+, or one for each of its lists
    # id::       their id, in a series with +ids+
    def with(name, apart: [], together: [], only: nil, never: nil, note: nil, rating: nil, category: nil, id: nil) # rubocop:disable Metrics/ParameterLists
      Draw.from_native(native.with(name, { apart:, together:, only:, never:, note:, rating:, category:, id: }))
    end

    # The draw after someone has moved +to+ an empty desk or a team with room, unless that breaks a rule.
    def move(person, to:) = Draw.from_native(native.move(person, to))

    # For the command line: the draw after each <tt>[flag, text]</tt>, and any warnings.
    def amended(flags, as_typed:, tidy:, lang:) # :nodoc:
      changed, warnings = native.amended(flags, as_typed, tidy, lang)
      [Draw.from_native(changed), warnings]
    end

    # The draw after two people have traded their results, unless that breaks a rule.
    def swap(one, other) = Draw.from_native(native.swap(one, other))

    # Each change so far, as <tt>{without: "Ann"}</tt>, <tt>{with: "Bo"}</tt>, <tt>{swap: ["Bo", "Cy"]}</tt>
    # or <tt>{move: "Cy", to: "C3"}</tt>.
    def changes = native.changes.map { |change| change.transform_keys(&:to_sym) }

    # The positions in #names of those who are new or have another result, since the +earlier+ Draw
    # that this one was changed from.
    def changed_since(earlier) = native.changed_since(earlier)

    # A sentence for each of the #changes, and what it did. With +secret+, only who left or joined.
    def changes_told(secret: private?, lang: nil) = native.changes_told(!false.equal?(secret), lang)
  end
end
