# frozen_string_literal: true

require_relative "../../draw"
require_relative "../command"
require_relative "../draw_report"
require_relative "../slips"

module Amidakuji
  module CLI
    # amidakuji amend
    class AmendCommand < Command
      USAGE = "amend RECORD [--without LIST] [--with LIST] [--swap NAME,NAME] [--move NAME=PLACE] [OPTIONS]"
      SUMMARY = "Change a draw when people leave, join, swap or move, and as few results as possible."
      EXAMPLES = ["amend record.json --without Bo -o amended.json"].freeze
      FLAGS = Flags.join(Flags::CHANGES, Flags::RESULTS, Flags::KEPT_TABLE)
      FORMATS = Output::DRAW_FORMATS

      private

      def inputs = [*options.arguments.first(1), *options[:names_file]]
      def changes = options.sequence.select { |flag, _| Flags::CHANGES.values.flatten.include?(flag) }

      def run
        options.at_most_arguments(1)
        path = options.arguments.first or raise WrongArguments.of(:missing_argument, name: "RECORD")
        raise WrongArguments.of(:missing_argument, name: "--without or --with") if changes.none?

        report = options[:slips] ? Slips.new(options, console) : DrawReport.new(options, console, output)
        before = read(path)
        draw = changed(before)
        options[:slips] ? print_slips(report, draw, before) : print_results(report, draw, before)
      end

      def read(path) = console.read(path) { |text| console.waiting { Draw.parse(text) } }

      def changed(draw)
        answer = %i[as_typed tidy].to_h { [_1, options.fetch(_1, false)] }
        flags = changes.map { |flag, text| [flag.to_s, text] }
        draw, warnings = console.waiting { draw.amended(flags, **answer, lang: console.lang) }
        console.tell(*warnings)
        draw
      end

      def print_slips(slips, draw, before)
        slips.print(draw, since: before)
        console.puts console.worded(:changed_slips, names: draw.names.values_at(*draw.slips_to_resend(before)))
      end

      def print_results(report, draw, before)
        report.print(draw)
        return if output.hide? || report.secret?(draw)

        console.tell console.worded(:changed_results, names: draw.names.values_at(*draw.changed_since(before)))
      end
    end
  end
end
