# frozen_string_literal: true

require_relative "../../card_flip"
require_relative "../card_game"
require_relative "../command"

module Amidakuji
  module CLI
    # amidakuji cards
    class CardsCommand < Command
      USAGE = "cards ROW [--moves | --steps | --why] | cards [ROW] --play"
      SUMMARY = "Say whether a row of the card flipping game can be won."
      EXAMPLES = ["cards 0100110", "cards 0100110 --moves", "cards --play"].freeze
      FLAGS = { "Options" => %i[moves steps why play] }.freeze

      private

      def run
        options.at_most_one_of(:moves, :steps, :why, :play)
        row = read_row
        solvable = CardFlip.solvable?(row)
        return CardGame.new(row, console).play if options[:play]
        return explain(row) if options[:why]
        return console.puts(solvable ? "True" : "False") unless options[:moves] || options[:steps]
        return console.puts("no solution") unless solvable

        options[:moves] ? console.puts(CardFlip.solve(row).join(" ")) : show_steps(row)
      end

      def read_row
        options.at_most_arguments(1)
        return CardGame.deal if options[:play] && options.arguments.empty?

        row = options.arguments.first || raise(WrongArguments, "ROW is missing: 1 is a card face up, 0 one face down")
        (row == "-" ? TextFile.read(console.input, &:itself) : row).strip
      end

      def explain(row)
        dead = CardFlip.dead_runs(row)
        console.puts dead.empty? ? "True\nEvery run has an odd number of cards face up." : "False"
        dead.each { |run| console.puts "#{run}: #{row[run]} has an even number of cards face up" }
      end

      def show_steps(row)
        console.puts row
        CardFlip.solve(row).each { |index| console.puts row = CardFlip.flip(row, index) }
      end
    end
  end
end
