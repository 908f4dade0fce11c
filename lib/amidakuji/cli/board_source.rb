# frozen_string_literal: true

require_relative "../board_file"
require_relative "errors"

module Amidakuji
  module CLI
    # The BOARD of a command: a file, `-`, or --width, --height and --lines.
    class BoardSource
      def initialize(options, console)
        @options = options
        @console = console
        return if options.arguments.empty?

        options.at_most_arguments(1)
        raise WrongArguments, "give a file or --width, --height and --lines, not both" if inline?

        @name = TextFile.name_of(console.source(options.arguments.first))
        @text = console.read(options.arguments.first, encoding: options[:encoding], &:itself)
      end

      def board = @board ||= @text ? file.board : from_flags
      def start_location = @text && file.start_location
      def record? = !@text.nil? && Native::FileText.holds(@text) == :record

      def secret? = !@text.nil? && Native::FileText.holds(@text) == :secret

      # What the block makes of the file's text, with the file's name before any error.
      def read
        yield @text || raise(WrongArguments.of(:missing_argument, name: "RECORD"))
      rescue Error => e
        raise @text ? e.in_file(@name) : e, cause: nil
      end

      private

      def inline? = @options.slice(:width, :height, :lines).any?

      def file
        @file ||= read { |text| BoardFile.parse(text) }.tap do |file|
          file.notices.each { |notice| @console.tell("#{@name}: #{notice}") }
        end
      end

      def from_flags
        unless inline?
          raise WrongArguments, "BOARD is missing: give a file, - for standard input, or --width, --height and --lines"
        end

        Board.new(width: @options.required(:width), height: @options.required(:height),
                  horizontal_lines: JsonReader.read(@options.fetch(:lines, "[]")))
      rescue ParseError, TypeError => e
        raise UsageError, "--lines: #{e.message}"
      end
    end
  end
end
