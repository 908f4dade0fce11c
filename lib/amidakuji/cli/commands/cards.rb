# frozen_string_literal: true

require_relative "../../card_flip"

module Amidakuji
  module CLI
    # amidakuji cards
    class CardsCommand < Command
      USAGE = "cards ROW [--moves | --steps | --play]"
      SUMMARY = "Say whether a row of the card flipping game can be won."
      EXAMPLES = ["cards 0100110", "cards 0100110 --moves", "cards 0100110 --play"].freeze
      FLAGS = %i[moves steps play].freeze

      private

      def run
        at_most_one_of(*FLAGS)
        row = read_row
        solvable = CardFlip.solvable?(row)
        return play(row) if options[:play]
        return puts(solvable ? "True" : "False") unless options[:moves] || options[:steps]
        return puts("no solution") unless solvable

        options[:moves] ? puts(CardFlip.solve(row).join(" ")) : show_steps(row)
      end

      def read_row
        at_most_arguments(1)
        row = arguments.first || refuse("ROW is missing: 1 is a card face up, 0 one face down")
        (row == "-" ? TextFile.read($stdin, &:itself) : row).strip
      end

      def show_steps(row)
        puts row
        CardFlip.solve(row).each { |index| puts row = CardFlip.flip(row, index) }
      end

      def play(row)
        while row.include?("1")
          puts ruler(row), row
          row = ask("Take which face-up card? ") { |index| CardFlip.flip(row, index) } or return
        end
        puts row, row.include?("0") ? "You are stuck: no card is face up." : "You won!"
      end

      # The index of each card, read downwards.
      def ruler(row)
        digits = (row.size - 1).to_s.size
        Array.new(row.size) { |index| index.to_s.rjust(digits).chars }.transpose.map(&:join) << ("-" * row.size)
      end
    end
  end
end
