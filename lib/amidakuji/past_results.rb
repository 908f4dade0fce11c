# frozen_string_literal: true

require_relative "files/document"
require_relative "roster"

module Amidakuji
  # The results of an earlier draw, for +avoid:+. They may have been corrected by hand.
  module PastResults
    class << self
      # Each <tt>[name, prize]</tt> in a path or an IO, which holds a draw's JSON or CSV. +encoding+
      # does not apply to a .json file, since JSON is always Unicode.
      def load(path, encoding: nil)
        encoding = nil if TextFile.name_of(path).downcase.end_with?(".json")
        TextFile.read(path, encoding:) { |text| parse(text) }
      end

      # The same from a String.
      def parse(text)
        text = TextFile.unfence(TextFile.decode(text))
        text.lstrip.start_with?("{", "//") ? Native::Draw.results_in(text) : pairs_in_table(text)
      end

      private

      # Without our own headings, any heading is a pair that names nobody, and does no harm.
      def pairs_in_table(text)
        table = Roster.parse(text, column: "name", other_columns: "prize")
        table.names.zip(table.column("prize"))
      rescue ParseError
        table = Roster.parse(text, column: 1, heading: false)
        raise ParseError, 'has more than two columns: head two of them "name" and "prize"' if column?(table, 3)

        table.names.zip(table.column(2))
      end

      def column?(table, number)
        !table.column(number).all?(&:empty?)
      rescue ParseError
        false
      end
    end
  end
end
