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
      FLAGS = [*Flags::BOARD, *Flags::RESULTS, :title].freeze
      FORMATS = Output::DRAW_FORMATS
      DRAW_FLAGS = %i[quiet animate by_prize slips record].freeze

      private

      def inputs = options.arguments
      def source = @source ||= BoardSource.new(options, console)
      def needs_draw? = options.slice(*DRAW_FLAGS).any? || output.format == :csv

      def run
        draw = saved_draw
        return show_draw(draw) if draw

        output.board(source.board, { "startLocation" => source.start_location }.compact)
      end

      # With no flag for a draw, a record's text, JSON and YAML are those of its board.
      def board_will_do? = (output.text? || output.data? || options[:title]) && source.board?

      def saved_draw
        return unless needs_draw? || (source.record? && !board_will_do?)

        require_relative "../../draw"
        source.read { |text| Draw.parse(text) }
      rescue ParseError => e
        raise if needs_draw? || !source.board?

        console.tell console.worded(:shown_as_board, cause: e.details&.except("file"))
        nil
      end

      def show_draw(draw)
        options.at_most_one_of(:slips, :output)
        raise UsageError.of(:flags_conflict, first: "--title", second: "RECORD") if options[:title]

        report.print(draw, DrawReport.facts(draw, hide: options[:hide]))
      end

      def report
        options[:slips] ? Slips.new(options, console, record: inputs.first) : DrawReport.new(options, console, output)
      end
    end
  end
end
