# frozen_string_literal: true

require_relative "../board_source"
require_relative "../command"

module Amidakuji
  # Most boards are no record of a draw.
  module CLI
    autoload :DrawReport, File.expand_path("../draw_report", __dir__)
    autoload :Slips, File.expand_path("../slips", __dir__)

    # amidakuji show
    class ShowCommand < Command
      USAGE = "show BOARD|RECORD [OPTIONS]"
      SUMMARY = "Draw a board from a picture, YAML or JSON, or show a saved draw again."
      EXAMPLES = ["show puzzles/1.yml", "show --width 4 --height 5 --lines '[[1,3],[2,2]]' --format unicode",
                  "show puzzles/1.yml -o board.svg", "show record.json --by-prize"].freeze
      FLAGS = Flags.join(Flags::BOARD, Flags::RESULTS, { "Output" => %i[title] }, Flags::KEPT_TABLE)
      FORMATS = Output::DRAW_FORMATS
      DRAW_FLAGS = %i[quiet animate by_prize slips record disclose names_file history view].freeze

      private

      def inputs = [*options.arguments, *options[:names_file]]
      def source = @source ||= BoardSource.new(options, console)
      def needs_draw? = options.slice(*DRAW_FLAGS).any? || output.table? || output.calendar?

      def run
        return show_draw if needs_draw? || source.record? || source.secret?

        output.board(source.board, { "startLocation" => source.start_location }.compact)
      end

      def show_draw
        options.at_most_one_of(:slips, :output)
        raise UsageError.of(:flags_conflict, first: "--title", second: "RECORD") if options[:title]

        require_relative "../../draw"
        draw = source.read { |text| Draw.parse(text) }
        report.print(draw)
      end

      def report
        options[:slips] ? Slips.new(options, console, record: own_record) : DrawReport.new(options, console, output)
      end

      # One from a pipe or in YAML cannot be marked as private where it is, so the slips get a new one.
      def own_record = inputs.find { |path| path.end_with?(".json") && File.file?(path) }
    end
  end
end
