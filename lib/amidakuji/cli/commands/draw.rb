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
      USAGE = "draw --names LIST [--prizes LIST | --teams N | --seats PLAN | --exchange] [OPTIONS]"
      SUMMARY = "Hold a fair lottery for prizes, teams, seats, an order or an exchange."
      EXAMPLES = ["draw --names Ann,Bo,Cy,Di --prizes 'win*2' --animate", "draw --names Ann,Bo,Cy,Di --teams 2",
                  "draw --names Ann,Bo,Cy,Di --prizes cook,wash --rounds 4",
                  "draw --names Ann,Bo,Cy,Di --seats 2+2x2 --only Ann=front --apart Bo,Cy",
                  "draw --names 佐藤、鈴木、高橋 --prizes 当たり --blank はずれ -o draw.html"].freeze
      FLAGS = Flags.join(Flags::TERMS, { "A series" => %i[rounds from], "The draw itself" => %i[seed] }, Flags::RESULTS)
      FORMATS = Output::DRAW_FORMATS

      private

      def source = @source ||= DrawSource.new(options, console)
      def inputs = source.paths

      def run = choose_report.print(source.draw(options[:seed]))

      def choose_report
        return Slips.new(options, console) if options[:slips]

        DrawReport.new(options, console, output, source:, has_seed: true)
      end
    end
  end
end
