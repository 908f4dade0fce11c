# frozen_string_literal: true

require_relative "../board_source"
require_relative "../command"
require_relative "../solutions"

module Amidakuji
  module CLI
    # amidakuji solve
    class SolveCommand < Command
      USAGE = "solve BOARD [--start LINE | --goal LINE | --all] [OPTIONS]"
      SUMMARY = "Show where one start leads, or where all do."
      EXAMPLES = ["solve puzzles/1.yml --start 2", "solve puzzles/1.yml --goal 3 --steps",
                  "solve --width 4 --height 5 --lines '[[1,3],[2,2]]' --repeat 1000 --quiet"].freeze
      FLAGS = { "What to follow" => %i[start goal all repeat], **Flags::BOARD, "A board's file" => %i[encoding],
                "Output" => [*Flags::PICTURE, :steps, :animate, :quiet, :title, :color] }.freeze

      private

      def inputs = options.arguments
      def source = @source ||= BoardSource.new(options, console)
      def board = source.board

      def run
        options.at_most_one_of(:start, :goal, :all)
        options.at_most_one_of(:steps, :animate, :quiet, :hide)
        options.at_most_one_of(:steps, :animate, :repeat)
        return output.data({ "results" => results.as_json }) if output.data?
        return output.write(output.picture(board, start: path || (:all if repeat == 1))) unless output.text?

        write_text
      end

      def repeat = options.fetch(:repeat, 1)

      def results
        @results ||= begin
          start = options[:start] || (source.start_location unless options[:all] || options[:goal])
          Solutions.new(board, start:, goal: options[:goal], repeat:)
        end
      end

      # The one start whose path can be marked. A picture shows one copy of a stacked board.
      def path = (results.starts.first if results.starts.one? && repeat == 1)

      def write_text
        return output.write(output.picture(board, start: path)) if output.hide?

        lines = results.lines
        output.animate(board, results.starts.zip(lines).to_h) if options[:animate]
        output.write(pictures.chain(["#{lines.join("\n")}\n"]))
      end

      def pictures
        return [] if options[:quiet]
        return steps if options[:steps]

        picture = output.picture(board, start: path)
        legend = board.text_size(columns: output.columns)[:legend]
        legend ? [picture, "\n"] : [picture] # The results must not run on from a legend.
      rescue LimitError => e
        console.tell "There is no picture: #{e.message}."
        []
      end

      def steps
        raise WrongArguments, "--steps follows one path: choose it with --start or --goal" unless path

        board.frames(path, **output.style).lazy.with_index.map { |frame, index| index.zero? ? frame : "=>\n#{frame}" }
      end
    end
  end
end
