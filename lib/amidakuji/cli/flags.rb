# frozen_string_literal: true

require "optparse"

module Amidakuji
  module CLI
    # Every flag, once. A command names those that it takes. A value called N is a whole number.
    class Flags
      ALL = {
        width: ["--width N", "The number of lines"],
        height: ["--height N", "The number of rows"],
        lines: ["--lines JSON", "The rungs as [line, row]: '[[1,3],[2,2]]'"],
        encoding: ["--encoding NAME", "Read files in a legacy encoding, such as cp932"],
        start: ["--start LINE", "Follow one start, by label or number"],
        goal: ["--goal LINE", "Find who reaches a goal, by label or number"],
        all: ["--all", "Solve every start"],
        repeat: ["--repeat N", "Stack the board N times"],
        steps: ["--steps", "Show each step"],
        animate: ["--animate", "Walk each path, on a terminal; Enter skips"],
        rungs: ["--rungs N", "The number of rungs, each in a random gap"],
        seed: ["--seed TEXT", "The same seed gives the same result"],
        names: ["--names LIST", "The people, split at commas or tabs"],
        names_file: ["--names-file FILE", "The people, one a line; - is standard input"],
        prizes: ["--prizes LIST", "The prizes; win*2 counts twice"],
        prizes_file: ["--prizes-file FILE", "The prizes, one a line"],
        teams: ["--teams N", "Make N teams"],
        exchange: ["--exchange", "Give everyone another person"],
        blank: ["--blank TEXT", "What those without a prize get (default: -)"],
        fingerprint: ["--fingerprint HEX", "Fail unless the file has this fingerprint"],
        moves: ["--moves", "Print an order of moves that wins"],
        play: ["--play", "Play the row yourself"],
        format: ["--format FORMAT", "ascii, unicode, json, yaml, svg or html"],
        output: ["--output FILE", "-o", "Write a file, in the format of its ending"],
        quiet: ["--quiet", "-q", "Print the results without the picture"],
        hide: ["--hide", "Cover the rungs and withhold the results"],
        color: ["--[no-]color", "Use colour (default: on a terminal)"],
        help: ["--help", "-h", "Print this help"],
        version: ["--version", "Print the version"]
      }.freeze

      BOARD = %i[width height lines encoding].freeze
      LISTS = %i[names names_file prizes prizes_file teams exchange blank encoding].freeze
      PICTURE = %i[format output hide].freeze
      RESULTS = [*PICTURE, :quiet, :animate, :color].freeze

      class << self
        def flag(name) = "--#{name.to_s.tr("_", "-")}"

        # Decimal only, so that 010 is ten. Japanese keyboards type the wide digits.
        def integer(name, text)
          digits = text.tr("０-９　", "0-9 ").strip
          return digits.to_i if digits.match?(/\A[-+]?\d+(?:_\d+)*\z/)

          raise UsageError, "#{name} is #{text[0, 40].inspect}, but it must be a whole number"
        end
      end

      def initialize(names)
        @options = {}
        @parser = OptionParser.new(nil, 24, "  ")
        [*names, :help, :version].each { |name| @parser.on(*ALL.fetch(name)) { |value| store(name, value) } }
      end

      # The options by name, and the other arguments.
      def parse(argv) = [@options, @parser.permute(argv)]

      def help = @parser.summarize

      private

      def store(name, value)
        flag = Flags.flag(name)
        raise UsageError, "#{flag} is given twice, but only one can count" if String === value && @options.key?(name)

        @options[name] = ALL.fetch(name).first.end_with?(" N") ? Flags.integer(flag, value) : value
      end
    end
  end
end
