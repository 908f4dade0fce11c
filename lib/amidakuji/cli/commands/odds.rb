# frozen_string_literal: true

require_relative "../../odds"
require_relative "../command"

module Amidakuji
  module CLI
    # amidakuji odds
    class OddsCommand < Command
      USAGE = "odds --width N --rungs N [OPTIONS]"
      SUMMARY = "Show how unfair a traditional board is."
      EXAMPLES = ["odds --width 8 --rungs 12", "odds --width 8 --rungs 12 -o odds.svg"].freeze
      FLAGS = { "The board" => %i[width rungs], "Output" => %i[format output color lang] }.freeze
      FORMATS = (ODDS_FORMATS + Output::DATA_FORMATS).freeze

      private

      def run
        options.at_most_arguments(0)
        size = { width: options.required(:width), rungs: options.required(:rungs) }
        return write_data(size) if output.data?

        picture = Amidakuji.render_odds(**size, format: output.format, color: output.color?, lang: options[:lang])
        output.write(output.text? ? ["#{console.worded(:odds_caption)}\n", picture, "\n#{advice}\n"] : picture)
      end

      def needed = Amidakuji.rungs_to_be_fair(width: options[:width])

      def write_data(size)
        output.data(size.transform_keys(&:to_s).merge("odds" => Amidakuji.odds(**size), "rungsToBeFair" => needed))
      end

      def advice = needed&.then { |rungs| console.worded(:odds_advice, rungs:) } || console.worded(:odds_never_fair)
    end
  end
end
