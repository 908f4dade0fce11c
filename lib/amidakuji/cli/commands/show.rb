# frozen_string_literal: true

require_relative "../board_input"

module Amidakuji
  module CLI
    # amidakuji show
    class ShowCommand < Command
      include BoardInput

      USAGE = "show BOARD [OPTIONS]"
      SUMMARY = "Draw a board from a picture, YAML or JSON."
      EXAMPLES = ["show puzzles/1.yml", "show --width 4 --height 5 --lines '[[1,3],[2,2]]' --format unicode",
                  "show puzzles/1.yml -o board.svg"].freeze
      FLAGS = [*Flags::BOARD, *Flags::PICTURE, :color].freeze

      private

      def run = output.board(board, { "startLocation" => board_file&.start_location }.compact)
    end
  end
end
