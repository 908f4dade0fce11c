# frozen_string_literal: true

require_relative "../card_flip"
require_relative "options"

module Amidakuji
  module CLI
    # The card flipping game, played at a prompt.
    class CardGame
      DEALT_CARDS = 7
      HOW_TO_PLAY = "Take every card. Taking a face-up card (1) flips its neighbours.\n" \
                    "Type the number above a card, or hint, undo or quit."

      # A row that can be won, and that has a wrong move too.
      def self.deal
        loop do
          row = Array.new(DEALT_CARDS) { rand(2) }.join
          return row if CardFlip.solvable?(row) && CardFlip.safe_moves(row).size < row.count("1")
        end
      end

      def initialize(row, console)
        @rows = [row]
        @console = console
      end

      def play
        @console.puts HOW_TO_PLAY
        until won?
          @console.puts ruler, row, *outlook
          return unless @console.ask(question) { |answer| obey(answer.strip.downcase) }
        end
        @console.puts row, "You won!"
      end

      private

      def row = @rows.last
      def won? = row.count("01").zero?
      def stuck? = !row.include?("1")
      def question = stuck? ? "undo or quit? " : "Take which face-up card? "

      def outlook
        return "You are stuck: no card is face up." if stuck?
        return if CardFlip.solvable?(row)

        CardFlip.solvable?(@rows.first) ? "This row can no longer be won: undo goes back." : "This row cannot be won."
      end

      # Returns whether the game goes on.
      def obey(answer)
        case answer
        when "quit", "q" then return false
        when "hint", "h" then @console.puts hint
        when "undo", "u" then @rows.one? ? @console.puts("There is no move to undo.") : @rows.pop
        else @rows << CardFlip.flip(row, index(answer))
        end
        true
      end

      def index(answer)
        Options.integer("the answer", answer)
      rescue UsageError
        raise UsageError, "#{answer[0, 40].inspect} is no move: type the number above a card, or hint, undo or quit"
      end

      def hint
        move = CardFlip.safe_moves(row).first
        move ? "Take card #{move}." : "No move wins from here: each run of cards needs an odd number of 1s."
      end

      # The index of each card, read downwards.
      def ruler
        digits = (row.size - 1).to_s.size
        Array.new(row.size) { |index| index.to_s.rjust(digits).chars }.transpose.map(&:join) << ("-" * row.size)
      end
    end
  end
end
