# frozen_string_literal: true

module Amidakuji
  module CLI
    # The lines under a draw's results, with which someone can check it.
    module DrawFacts
      class << self
        # With +hide+, none of them gives a result away.
        def of(draw, hide:, date:, seed:, lang:)
          facts = { "Date" => (draw.date if date), "Gap in strength" => (gap_of(draw) unless hide),
                    "Fingerprint" => draw.fingerprint, "Words" => words_of(draw), "Seed" => (draw.seed if seed) }
          facts.compact.map { |fact, value| "#{fact}: #{value}" } + draw.changes_told(secret: hide, lang:)
        end

        private

        def words_of(draw) = draw.words && (draw.words.empty? ? "(none)" : draw.shown_words.join(", "))

        def gap_of(draw)
          gaps = draw.rating_gaps.map { |key, gap| "#{gap} #{key == "gapPerHead" ? "per head" : "in total"}" }
          gaps.join(", and ") unless gaps.empty?
        end
      end
    end
  end
end
