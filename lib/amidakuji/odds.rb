# frozen_string_literal: true

require_relative "native"

module Amidakuji # :nodoc:
  # The formats that ::render_odds takes.
  ODDS_FORMATS = Native::Odds.formats.map(&:to_sym).freeze

  class << self
    # The chance of each result on a traditional board, where each rung picks its gap at random, as
    # <tt>odds[start - 1][goal - 1]</tt>.
    def odds(width:, rungs:) = Native::Odds.rows(width, rungs)

    # The odds as a table (:ascii) or a heat map (:svg).
    def render_odds(width:, rungs:, format: :ascii, color: false, lang: nil)
      Native::Odds.render(width, rungs, format, color, lang)
    end

    # The fewest rungs that bring every chance within 10% of fair. Width 2 has none: it gives nil.
    def rungs_to_be_fair(width:) = Native::Odds.rungs_to_be_fair(width)
  end
end
