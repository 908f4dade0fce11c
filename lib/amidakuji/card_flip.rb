# frozen_string_literal: true

require_relative "native"

module Amidakuji
  # The card flipping game. In a row, +1+ is a card face up, +0+ one face down and <tt>.</tt> an empty
  # place. Indexes count from 0.
  module CardFlip
    class << self
      # Whether every card can be removed.
      def flip_cards(cards) = Native::Cards.solvable?(cards)
      alias solvable? flip_cards

      # An order of moves that wins, or nil.
      def solve(cards) = Native::Cards.solve(cards)

      # The row after the card at +index+ is removed.
      def flip(cards, index) = Native::Cards.flip(cards, index)

      # The moves after which the row can still be won.
      def safe_moves(cards) = Native::Cards.safe_moves(cards)

      # Why a row cannot be won: the Range of each run of cards that has an even number face up.
      def dead_runs(cards) = Native::Cards.dead_runs(cards).map { |first, last| first..last }
    end
  end
end
