# frozen_string_literal: true

module Amidakuji
  # Who has what, as Ruby data and for a spreadsheet.
  class Draw
    # Each <tt>[name, prize]</tt>, in the order of the names, with a pair for each of someone's duties.
    # +objects+ stand in place of the names, also of those who receive in an exchange. It has one for
    # each of the +names:+ that were given, and then one for each joiner.
    def results(objects = nil)
      return native.results if nil.equal?(objects)

      people = in_place_of_names(objects)
      native.owners.map { people[_1] }.zip(receivers&.map { people[_1] } || native.results.map(&:last))
    end

    # For the command line: as #results, but in an exchange the second Ann is "Ann #2", and a seat has its table.
    def results_told_apart = native.results_told_apart # :nodoc:

    # The names that got each prize, in the order of the prizes, without the blanks. +objects+ are
    # as for #results.
    def by_prize(objects = nil)
      return native.by_prize if nil.equal?(objects)

      people = in_place_of_names(objects)
      return native.winners.to_h.transform_values { |winners| winners.map { people[_1] } } unless receivers

      receivers.zip(people).sort_by(&:first).group_by { people[_1.first] }.transform_values { _1.map(&:last) }
    end

    # On a plan with tables, the names at each, as <tt>{"1" => ["Ann", "Bo"]}</tt>. Otherwise it is empty.
    def by_table = native.by_table

    # The results as CSV for a spreadsheet: of everyone, or with +by_prize+ of the winners in order.
    # With the Roster that the names came from, its rows stand in place of the names: every column,
    # or those in +keep_columns+. The headings and the teams' names are then in +lang+.
    def to_csv(by_prize: false, roster: nil, keep_columns: nil, lang: nil, view: nil, disclose: false)
      table(:csv, roster, by_prize:, keep_columns:, lang:, view:, disclose:)
    end

    # The same as the bytes of an Excel workbook, which is always in +lang+. Seats get a sheet with the chart.
    def to_xlsx(by_prize: false, roster: nil, keep_columns: nil, lang: nil, view: nil, disclose: false)
      table(:xlsx, roster, by_prize:, keep_columns:, lang:, view:, disclose:).force_encoding(Encoding::BINARY)
    end

    # With +ratings+, by how much the strongest team and the weakest differ, as <tt>rating_gap:</tt>
    # counts it. Otherwise nil, and also once someone without a rating has joined.
    def rating_gap = native.rating_gap

    # For the command line: each <tt>[key, gap]</tt>, per head or in total.
    def rating_gaps = native.rating_gaps # :nodoc:

    # Whether it is for seats, and so has a chart.
    def seats? = native.seats?

    # The prizes that nobody got, when there are more prizes than names.
    def left_over = native.left_over

    private

    def in_place_of_names(objects)
      raise TypeError, "objects must be an Array, or another Enumerable" unless Enumerable === objects

      all = Array.new(Array === objects ? objects : objects.to_a)
      native.positions_among(all.size).map { all[_1] }
    end

    def table(format, roster, **options)
      raise TypeError, "keep_columns needs a roster" if nil.equal?(roster) && !nil.equal?(options[:keep_columns])

      native.table({ format:, roster:, **options })
    end
  end
end
