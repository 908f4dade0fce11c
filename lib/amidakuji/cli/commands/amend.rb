# frozen_string_literal: true

require_relative "../../draw"
require_relative "../command"
require_relative "../draw_report"
require_relative "../slips"

module Amidakuji
  module CLI
    # amidakuji amend
    class AmendCommand < Command
      USAGE = "amend RECORD [--without NAME] [--with NAME] [OPTIONS]"
      SUMMARY = "Change a draw when someone leaves or joins, and as few results as possible."
      EXAMPLES = ["amend record.json --without Bo -o amended.json"].freeze
      FLAGS = [:without, :with, *Flags::RESULTS].freeze
      FORMATS = Output::DRAW_FORMATS

      private

      def inputs = options.arguments.first(1)

      def run
        options.at_most_arguments(1)
        path = options.arguments.first or raise WrongArguments.of(:missing_argument, name: "RECORD")
        raise WrongArguments.of(:missing_argument, name: "--without or --with") if options.sequence.empty?

        report = options[:slips] ? Slips.new(options, console) : DrawReport.new(options, console, output)
        before = read(path)
        draw = options.sequence.reduce(before) { |so_far, (change, name)| changed(so_far, change, name) }
        print(report, draw, draw.changed_since(before))
      end

      def read(path)
        draw = TextFile.read(console.source(path)) { |text| console.waiting { Draw.parse(text) } }
        check_stays_secret(path)
        draw
      end

      def check_stays_secret(path)
        return if options[:slips] || output.file? || !console.output.tty?

        raise UsageError.of(:secret_on_terminal, path:) if path.end_with?(".record.json")
      end

      def changed(draw, change, name)
        return draw.without(name) if change == :without

        console.tell console.worded(:joined_twice, name:) if draw.names.include?(name.strip)
        draw.with(name)
      end

      def print(report, draw, changed)
        names = draw.names.values_at(*changed)
        if options[:slips]
          report.print(draw, [], only: changed)
          console.puts console.worded(names.any? ? :changed_slips : :changed_results, names:)
        else
          report.print(draw, DrawReport.facts(draw, hide: options[:hide]))
          console.tell console.worded(:changed_results, names:) unless output.hide?
        end
      end
    end
  end
end
