# frozen_string_literal: true

require_relative "../command"

module Amidakuji
  module CLI
    # amidakuji random
    class RandomCommand < Command
      USAGE = "random --width N [--rungs N] [OPTIONS]"
      SUMMARY = "Make a fair board, or with --rungs a traditional one."
      EXAMPLES = ["random --width 6", "random --width 6 --rungs 10 --seed friday"].freeze
      FLAGS = { "The board" => %i[width rungs seed], "Output" => [*Flags::PICTURE, :title, :color] }.freeze

      private

      def run
        options.at_most_arguments(0)
        seed = options.fetch(:seed) { Amidakuji.new_seed }
        output.board(Board.random(width: options.required(:width), rungs: options[:rungs], seed:))
        console.tell "Seed: #{seed}" unless output.hide? && options[:seed]
      end
    end
  end
end
