# frozen_string_literal: true

module Amidakuji
  module CLI
    # For a command that takes a BOARD: a file, `-`, or --width, --height and --lines.
    module BoardInput
      private

      def inputs = arguments
      def board = @board ||= board_file&.board || board_from_flags

      def board_file
        return if arguments.empty?

        at_most_arguments(1)
        refuse("give a file or --width, --height and --lines, not both") if inline?
        @board_file ||= BoardFile.load(source(arguments.first), encoding: options[:encoding])
      end

      def inline? = options.keys.intersect?(%i[width height lines])

      def board_from_flags
        refuse("BOARD is missing: give a file, - for standard input, or --width, --height and --lines") unless inline?
        Board.new(width: required(:width), height: required(:height),
                  horizontal_lines: JsonReader.read(options.fetch(:lines, "[]")))
      rescue ParseError, TypeError => e
        raise UsageError, "--lines: #{e.message}"
      end
    end
  end
end
