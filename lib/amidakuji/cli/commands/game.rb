# frozen_string_literal: true

require_relative "../../puzzle_reader"
require_relative "../command"
require_relative "../command_list"

module Amidakuji
  module CLI
    # The challenge's game, and the help for the whole program.
    class GameCommand < Command
      USAGE = "[COMMAND] [OPTIONS]"
      SUMMARY = "With no command, play: choose a start on one of the puzzles, and see where it leads."
      FLAGS = { "Options" => %i[color] }.freeze

      private

      def run
        options.at_most_arguments(0)
        puzzle = deal
        board = Board.new(**puzzle.to_h.slice(:width, :height, :horizontal_lines))
        console.puts "Puzzle #{puzzle.number}", board
        start, goal = console.ask("Choose a start (1-#{board.width}): ") do |answer|
          Options.integer("the answer", answer).then { |line| [line, board.solve(line)] }
        end
        reveal(board, start, "#{start} -> #{goal}") if start
      end

      # A board with no rungs tests the solver, but is no game.
      def deal
        reader = PuzzleReader.new
        reader.puzzles.select { |puzzle| puzzle.horizontal_lines.any? }.sample || reader.random
      end

      def reveal(board, start, result)
        output.animate(board, { start => result }) if console.input.tty?
        console.puts output.picture(board, start:), result
      end

      def help
        commands = COMMANDS.flat_map do |name|
          command = CLI.command(name)
          [format("  %<name>-8s%<summary>s", name:, summary: command::SUMMARY),
           "            amidakuji #{command::EXAMPLES.first}"]
        end
        ["Usage: amidakuji #{USAGE}", "", SUMMARY, "", "Commands:", *commands, "",
         "amidakuji COMMAND --help has its options and more examples. --version has the version."]
      end
    end
  end
end
