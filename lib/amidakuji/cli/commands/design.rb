# frozen_string_literal: true

require_relative "../command"

module Amidakuji
  module CLI
    # amidakuji design
    class DesignCommand < Command
      USAGE = "design GOAL... [OPTIONS]"
      SUMMARY = "Build the board with the fewest rungs for these goals."
      EXAMPLES = ["design 3 1 2", "design 2,6,4,1,5,3 -o board.yml"].freeze
      FLAGS = { "Output" => [*Flags::PICTURE, :title, :color] }.freeze

      private

      def run
        goals = options.arguments.flat_map { |argument| argument.scan(/[^\s,、，\[\]]+/) }
        raise WrongArguments, "the goals are missing: say where line 1 ends, then line 2, and so on" if goals.empty?

        output.board(Board.for_destinations(goals.map { |goal| Options.integer("a goal", goal) }))
      end
    end
  end
end
