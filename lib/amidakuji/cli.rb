# frozen_string_literal: true

require_relative "board"
require_relative "version"
require_relative "cli/command"

module Amidakuji
  # The command line. It uses only the gem's public API, and loads only the command that is run.
  module CLI
    COMMANDS = %w[show solve design random draw seal reveal odds cards].freeze

    class << self
      # Returns the exit status.
      def run(argv)
        [$stdin, $stdout, $stderr].each { |io| io.set_encoding("UTF-8") }
        dispatch(argv.map { |argument| utf8(argument) })
        $stdout.flush
        0
      rescue Mismatch => e then complain(e.message, 1)
      rescue Errno::EPIPE then 0
      rescue Error, OptionParser::ParseError, SystemCallError, NoMemoryError => e then complain(e.message, 2)
      rescue Interrupt then 130
      end

      def command(name)
        require_relative "cli/commands/#{name}"
        const_get("#{name.capitalize}Command")
      end

      private

      def dispatch(argv)
        name, *rest = argv
        return command(name).new(rest).call if COMMANDS.include?(name)
        return dispatch([*rest.first(1), "--help"]) if name == "help"
        return command("game").new(argv).call if name.nil? || name.start_with?("-")

        raise UsageError, "#{name.inspect} is not a command: the commands are #{COMMANDS.join(", ")}"
      end

      def utf8(argument)
        text = argument.dup.force_encoding("UTF-8")
        text.valid_encoding? ? text : raise(UsageError, "the argument #{text.inspect} is not UTF-8")
      end

      # A message may quote a file's name or a flag, which must not be able to drive the terminal.
      def complain(message, status)
        $stderr.puts "amidakuji: #{message.scrub.gsub(/[[:cntrl:]&&[^\n]]/) { |control| control.dump[1..-2] }}"
        status
      end
    end
  end
end
