# frozen_string_literal: true

require_relative "flags"
require_relative "output"

module Amidakuji
  module CLI
    # A mistake on the command line.
    class UsageError < Error; end

    # A sealed draw that is not the one whose fingerprint was posted.
    class Mismatch < StandardError; end

    # A command has USAGE, SUMMARY, EXAMPLES and FLAGS, and does its work in `run`.
    class Command
      def initialize(argv)
        @parser = Flags.new(self.class::FLAGS)
        @options, @arguments = @parser.parse(argv)
      end

      def call
        return puts(help) if options[:help]
        return puts("amidakuji #{VERSION}") if options[:version]

        run
      end

      private

      attr_reader :options, :arguments

      def help
        examples = self.class::EXAMPLES.map { |example| "  amidakuji #{example}".rstrip }
        ["Usage: amidakuji #{self.class::USAGE}", "", self.class::SUMMARY, "",
         *@parser.help, "", "Examples:", *examples]
      end

      def output = @output ||= Output.new(options, formats:, inputs:)
      def formats = Output::FORMATS

      # The files that the command reads.
      def inputs = []

      def source(path) = path == "-" ? $stdin : path

      def required(name) = options.fetch(name) { refuse("#{Flags.flag(name)} is missing") }

      def at_most_one_of(*names)
        first, second = names.select { |name| options[name] }
        refuse("#{Flags.flag(first)} and #{Flags.flag(second)} conflict: choose one") if second
      end

      def at_most_arguments(count)
        refuse("#{arguments[count].inspect} is one argument too many") if arguments.size > count
      end

      def refuse(problem) = raise(UsageError, "#{problem}\nUsage: amidakuji #{self.class::USAGE}")

      # Asks until the block accepts a number, and returns what it gives, or nil at the end of input.
      def ask(question)
        loop do
          answer = Terminal.prompt(question) or return
          return yield Flags.integer("the answer", answer)
        rescue Error => e
          $stderr.puts e.message
        end
      end
    end
  end
end
