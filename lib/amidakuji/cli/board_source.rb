# frozen_string_literal: true

require_relative "../board_file"
require_relative "errors"

module Amidakuji
  module CLI
    # The BOARD of a command: a file, `-`, or --width, --height and --lines.
    class BoardSource
      attr_reader :board, :start_location

      def initialize(options, console)
        @options = options
        options.arguments.empty? ? read_flags : read_file(console.source(options.arguments.first), console)
      end

      private

      def inline? = @options.slice(:width, :height, :lines).any?

      def read_file(source, console)
        @options.at_most_arguments(1)
        raise WrongArguments, "give a file or --width, --height and --lines, not both" if inline?

        file = BoardFile.load(source, encoding: @options[:encoding])
        file.notices.each { |notice| console.tell("#{TextFile.name_of(source)}: #{notice}") }
        @board = file.board
        @start_location = file.start_location
      end

      def read_flags
        unless inline?
          raise WrongArguments, "BOARD is missing: give a file, - for standard input, or --width, --height and --lines"
        end

        @board = Board.new(width: @options.required(:width), height: @options.required(:height),
                           horizontal_lines: JsonReader.read(@options.fetch(:lines, "[]")))
      rescue ParseError, TypeError => e
        raise UsageError, "--lines: #{e.message}"
      end
    end
  end
end
