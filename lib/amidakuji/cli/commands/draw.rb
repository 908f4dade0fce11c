# frozen_string_literal: true

require_relative "../../draw"
require_relative "../command"
require_relative "../draw_report"
require_relative "../draw_source"
require_relative "../slips"

module Amidakuji
  module CLI
    # amidakuji draw
    class DrawCommand < Command
      USAGE = "draw --names LIST [--prizes LIST | --teams N | --exchange] [OPTIONS]"
      SUMMARY = "Hold a fair lottery for prizes, teams, an order or an exchange."
      EXAMPLES = ["draw --names Ann,Bo,Cy,Di --prizes 'win*2' --animate", "draw --names Ann,Bo,Cy,Di --teams 2",
                  "draw --names 佐藤、鈴木、高橋 --prizes 当たり --blank はずれ -o draw.html"].freeze
      FLAGS = [*Flags::LISTS, *Flags::RULES, :seed, *Flags::RESULTS].freeze
      FORMATS = Output::DRAW_FORMATS

      private

      def source = @source ||= DrawSource.new(options, console)
      def inputs = source.paths

      def run
        report = choose_report
        draw = source.draw(options[:seed])
        # A hidden draw whose new seed was never told could not be uncovered.
        report.print(draw, options[:hide] && options[:seed] ? [] : ["Seed: #{draw.seed}"])
      end

      def choose_report
        return Slips.new(options, console) if options[:slips]

        DrawReport.new(options, console, output, has_seed: true)
      end
    end
  end
end
