# frozen_string_literal: true

require_relative "native"

# The exact odds on a traditional board, where each rung picks its gap at random.
module Amidakuji
  class << self
    # The chance of each result, as `odds[start - 1][goal - 1]`.
    def odds(width:, rungs:) = Native.odds_rows(width, rungs)

    # The odds as a table (:ascii) or a heat map (:svg).
    def render_odds(width:, rungs:, format: :ascii, color: false) = Native.odds_render(width, rungs, format, color)

    # The fewest rungs that bring every chance within 10% of fair. Width 2 has none: it gives nil.
    def rungs_to_be_fair(width:) = Native.odds_rungs_to_be_fair(width)
  end
end
