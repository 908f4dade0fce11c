# frozen_string_literal: true

require "optparse"
require_relative "errors"
require_relative "flags"

module Amidakuji
  module CLI
    # The flags and the arguments that one command was given.
    class Options
      FLAG_COLUMNS = 32

      attr_reader :arguments

      # The name and the value of each flag that may be repeated, in the order in which they were given.
      attr_reader :sequence

      # Decimal only, so that 010 is ten. Japanese keyboards type the wide digits.
      def self.integer(name, text)
        digits = text.tr("０-９　", "0-9 ").strip
        return digits.to_i if digits.size < 1000 && digits.match?(/\A[-+]?\d+(?:_\d+)*\z/)

        raise UsageError.of(:not_a_whole_number, name:, found: text[0, 40].inspect)
      end

      # +flags+ has the names of the flags under each heading.
      def initialize(argv, flags:, formats:)
        @values = {}
        @sequence = []
        @argv = argv
        @unread = argv.dup
        @parser = OptionParser.new(nil, FLAG_COLUMNS, "  ")
        Flags.join(flags, { "Help" => %i[help version] }).each do |heading, names|
          @parser.separator("")
          @parser.separator("#{heading}:")
          names.each { |name| define(name, formats) }
        end
        @arguments = @parser.permute!(@unread)
      end

      def [](name) = @values[name]
      def fetch(...) = @values.fetch(...)
      def slice(*names) = @values.slice(*names)
      def help = @parser.summarize

      def required(name) = fetch(name) { raise WrongArguments.of(:missing_argument, name: Flags.long(name)) }

      # The flag as it was given, which for a toggle may be with --no-.
      def typed(name) = self[name] == false ? Flags.negated(name) : Flags.long(name)

      def at_most_one_of(*names)
        first, second = slice(*names).keys
        raise WrongArguments.of(:flags_conflict, first: typed(first), second: typed(second)) if second
      end

      # +name+ makes sense only with one of +others+.
      def needs(name, *others)
        return if !@values.key?(name) || slice(*others).any?

        raise WrongArguments.of(:flag_needs, flag: typed(name), needed: Flags.long(others.first))
      end

      def at_most_arguments(count)
        raise WrongArguments.of(:extra_argument, argument: arguments[count].inspect) if arguments.size > count
      end

      private

      def define(name, formats)
        flag = Flags::ALL.fetch(name)
        @parser.on(Flags.syntax(name), *flag.short, flag.help || formats.join(", ")) { store(name, flag.type, _1) }
      end

      def store(name, type, value)
        return @values[name] = value if %i[switch toggle].include?(type)

        flag = Flags.long(name)
        check_not_a_flag(flag, value)
        return repeat(name, value) if type == :texts
        raise UsageError.of(:flag_twice, flag:) if @values.key?(name)

        @values[name] = type == :integer ? Options.integer(flag, value) : value
      end

      def repeat(name, value)
        sequence << [name, value]
        (@values[name] ||= []) << value
      end

      # `--seed $UNSET --quiet` arrives as `--seed --quiet`.
      def check_not_a_flag(flag, value)
        last_read = @argv[-@unread.size - 1]
        return unless last_read == value && Flags.known?(value)

        raise UsageError.of(:flag_for_value, flag:, value:)
      end
    end
  end
end
