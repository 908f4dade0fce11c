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
      FLAGS = %i[width rungs format output color].freeze
      FORMATS = (ODDS_FORMATS + Output::DATA_FORMATS).freeze
      CAPTION = "The chance of each goal, with a row for each start:\n"

      private

      def run
        options.at_most_arguments(0)
        size = { width: options.required(:width), rungs: options.required(:rungs) }
        return write_data(size) if output.data?

        picture = Amidakuji.render_odds(**size, format: output.format, color: output.color?)
        output.write(output.text? ? [CAPTION, picture, advice] : picture)
      end

      def needed = Amidakuji.rungs_to_be_fair(width: options[:width])

      def write_data(size)
        output.data(size.transform_keys(&:to_s).merge("odds" => Amidakuji.odds(**size), "rungsToBeFair" => needed))
      end

      def advice
        rungs = needed or return "\nNo number of rungs is fair on 2 lines: each rung just swaps them.\n"
        "\nIt takes #{rungs} rungs to bring every chance within 10% of fair.\n"
      end
    end
  end
end
