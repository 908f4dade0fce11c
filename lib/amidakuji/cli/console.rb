# frozen_string_literal: true

module Amidakuji
  module CLI
    # The three streams of a command, and the window that shows them, if there is one.
    class Console
      DEFAULT_ROWS = 24
      DEFAULT_COLUMNS = 80

      attr_reader :input, :output, :errors

      # The language of messages: "ja", "ko", "en" or nil.
      attr_accessor :lang

      def self.standard
        [$stdin, $stdout, $stderr].each { |io| io.set_encoding("UTF-8") }
        new(input: $stdin, output: $stdout, errors: $stderr, env: ENV)
      end

      def initialize(input:, output:, errors:, env: {})
        @input = input
        @output = output
        @errors = errors
        @env = env
      end

      def print(*texts) = output.print(*texts)
      def puts(*lines) = output.puts(*lines)
      def flush = output.flush

      # The message of that code in the core's wording files.
      def worded(code, **values) = Native::Wording.say({ code: code.name, **values }, lang)

      # Writes to standard error. A message may quote a file's name, which must not be able to drive
      # the terminal, and one that cannot be written changes nothing else.
      def tell(*lines)
        lines.each { |line| errors.puts(line.scrub.gsub(/[[:cntrl:]&&[^\n]]/) { |control| control.dump[1..-2] }) }
      rescue SystemCallError, IOError
        nil
      end

      # Counts the seconds that the block takes, on a terminal, and rubs the count out afterwards.
      def waiting
        clock = Thread.new { count_seconds } if errors.tty? && @env["TERM"] != "dumb"
        yield
      ensure
        errors.print("\r\e[K") if clock&.kill&.join&.[](:has_printed)
      end

      # A line of input, or nil at its end.
      def prompt(question)
        print question
        flush
        answer = input.gets
        puts unless answer && input.tty?
        answer&.scrub&.delete_prefix("\uFEFF")&.chomp
      end

      # Asks until the block accepts an answer, and returns what it gives, or nil at the end of input.
      def ask(question)
        loop do
          answer = prompt(question) or return
          return yield answer
        rescue Error => e
          tell(e.message)
        end
      end

      # What to read for a path that the user gave.
      def source(path) = path == "-" ? input : path

      # What the block makes of the text of a board, a record or a sealed draw at that path.
      def read(path, encoding: nil)
        TextFile.read(source(path), encoding:) { |text| yield Document.as_named(source(path), text) }
      end

      def terminal? = output.tty? && @env["TERM"] != "dumb"
      def color? = terminal? && @env.fetch("NO_COLOR", "").empty?
      def rows = window&.first || DEFAULT_ROWS
      def columns = window&.last || DEFAULT_COLUMNS

      private

      def count_seconds
        1.step do |seconds|
          sleep 1
          Thread.current[:has_printed] = true
          errors.print("\r#{worded(:working, seconds:)}")
        end
      end

      def window
        return unless output.tty?

        require "io/console"
        size = output.winsize
        size if size.all?(&:positive?)
      end
    end
  end
end
