# frozen_string_literal: true

require "optparse"
require_relative "cli/console"
require_relative "cli/errors"
require_relative "cli/command_list"

module Amidakuji
  # The command line. It parses flags, opens files and prints, and loads only the command that is run.
  module CLI
    class << self
      # Runs the command that +argv+ names, and returns the exit status.
      def run(argv, console = Console.standard)
        argv = argv.map { |argument| utf8(argument) }
        console.lang = language_in(argv)
        dispatch(argv, console)
        console.flush
        0
      rescue Errno::EPIPE then 0
      rescue Interrupt then 130
      rescue StandardError, ScriptError, NoMemoryError, SystemStackError => e
        status, message = status_and_message(e, console.lang)
        console.tell("amidakuji: #{message}")
        status
      end

      private

      def dispatch(argv, console)
        name, *rest = argv
        return command(name).new(rest, console).call if COMMANDS.include?(name)
        return dispatch([*rest.first(1), "--help"], console) if name == "help"
        return command("game").new(argv, console).call if name.nil? || name.start_with?("-")

        raise UsageError, "#{name.inspect} is not a command: the commands are #{COMMANDS.join(", ")}"
      end

      # It is looked for first, since reading the other flags may already need a message.
      def language_in(argv)
        locale = argv.join("\0")[/\0--lang[=\0]([^\0]*)/, 1] or return
        require_relative "native"
        Native::Wording.language(locale)
      end

      def utf8(argument)
        text = argument.dup.force_encoding("UTF-8")
        text.valid_encoding? ? text : raise(UsageError, "the argument #{text.inspect} is not UTF-8")
      end

      # Status 1 must only ever mean that a check failed. 70 is the usual one for a fault in a program.
      def status_and_message(error, lang)
        case error
        when Mismatch then [1, error.message_in(lang)]
        when Error then [2, error.message_in(lang)]
        when OptionParser::ParseError, SystemCallError, NoMemoryError then [2, error.message]
        when InternalError, LoadError then [70, error.message]
        else [70, "this is a bug in amidakuji: #{error.full_message(highlight: false)}"]
        end
      end
    end
  end
end
