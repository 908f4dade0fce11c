# frozen_string_literal: true

require_relative "../version"
require_relative "options"
require_relative "output"

module Amidakuji
  module CLI
    # A command has USAGE, SUMMARY, EXAMPLES and FLAGS, and does its work in +run+.
    class Command
      FORMATS = Output::FORMATS

      def initialize(argv, console)
        @console = console
        @options = Options.new(argv, flags: self.class::FLAGS, formats: self.class::FORMATS)
      end

      def call
        return console.puts(help) if options[:help]
        return console.puts("amidakuji #{VERSION}") if options[:version]

        run
      rescue WrongArguments => e
        raise UsageError.of(:usage, problem: e.details || e.message, usage: self.class::USAGE)
      end

      private

      attr_reader :options, :console

      def help
        examples = self.class::EXAMPLES.map { |example| "  amidakuji #{example}".rstrip }
        ["Usage: amidakuji #{self.class::USAGE}", "", self.class::SUMMARY, "", "Examples:", *examples, *options.help]
      end

      def output = @output ||= Output.new(options, console, formats: self.class::FORMATS, inputs:)

      # The paths that the command reads.
      def inputs = []
    end
  end
end
