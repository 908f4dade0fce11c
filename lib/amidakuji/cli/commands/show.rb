# frozen_string_literal: true

require_relative "../board_source"
require_relative "../command"

module Amidakuji
  module CLI
    # amidakuji show
    class ShowCommand < Command
      USAGE = "show BOARD [OPTIONS]"
      SUMMARY = "Draw a board from a picture, YAML or JSON."
      EXAMPLES = ["show puzzles/1.yml", "show --width 4 --height 5 --lines '[[1,3],[2,2]]' --format unicode",
                  "show puzzles/1.yml -o board.svg"].freeze
      FLAGS = [*Flags::BOARD, *Flags::PICTURE, :title, :color].freeze

      private

      def inputs = options.arguments
      def source = @source ||= BoardSource.new(options, console)

      def run
        output.board(source.board, { "startLocation" => source.start_location }.compact)
      end
    end
  end
end
