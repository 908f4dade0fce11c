# frozen_string_literal: true

require_relative "../roster"
require_relative "../sealed_draw"
require_relative "options"

module Amidakuji
  module CLI
    # Hands the flags of a draw, and the files that they name, to the core, and tells what it read.
    class DrawSource
      FILE_FLAGS = %i[names_file prizes_file duties_file seats_file absent_file avoid after].freeze
      PRIZE_LISTS = %i[prizes_file prizes duties_file duties].freeze
      LISTS = [:names_file, :names, *PRIZE_LISTS, :teams, :seats_file, :seats, :absent_file, :absent].freeze
      # A flag that says how to read something, and those that give it.
      NEEDS = {
        **%i[column id_column where unique heading].to_h { |flag| [flag, %i[names_file names]] },
        as_typed: LISTS, tidy: LISTS, sheet: %i[names_file prizes_file duties_file], encoding: FILE_FLAGS,
        prize_column: PRIZE_LISTS, count_column: PRIZE_LISTS, prize_sheet: %i[prizes_file duties_file],
        seats_sheet: %i[seats_file], earlier_rules: %i[after], forget: %i[after], from: %i[after]
      }.freeze

      def initialize(options, console)
        @options = options
        @console = console
      end

      def paths = @options.slice(*FILE_FLAGS).values.flatten
      def seal = request.then { |spec| SealedDraw.from_native(@console.waiting { spec.seal(Seed.new_secret) }) }

      def draw(seed)
        spec = request
        Draw.from_native(@console.waiting { spec.draw(Seed.text(seed)) })
      end

      # The table of the names: that of the draw, or for a stored +draw+ that of --names-file.
      def roster(draw)
        Roster.from_native(@people || Native::Request.people(flags.slice(*Flags::TABLE), files, draw))
      end

      private

      def flags = @options.slice(*(Flags::TERMS.values.flatten - FILE_FLAGS - [:encoding]), :rounds, :from)

      def request
        check_flags
        spec, @people = Native::Request.read(flags, files, @console.lang) { |summary| @console.tell(*summary) }
        spec
      end

      def files
        { names: list(:names_file), prizes: list(:prizes_file), duties: list(:duties_file), seats: list(:seats_file),
          absent: list(:absent_file), avoid: records(:avoid), after: records(:after) }
      end

      def check_flags
        @options.at_most_arguments(0)
        @options.at_most_one_of(:names, :names_file, :numbers)
        @options.at_most_one_of(:prizes, :prizes_file, :duties, :duties_file, :teams, :team_size, :exchange, :seats,
                                :seats_file)
        @options.at_most_one_of(:absent, :absent_file)
        @options.at_most_one_of(:as_typed, :tidy)
        raise WrongArguments.of(:one_standard_input) if paths.count("-") > 1

        @options.required(:names) if @options.slice(:names_file, :numbers, :after).empty?
        NEEDS.each { |flag, needed| @options.needs(flag, *needed) }
      end

      def list(flag)
        path = @options[flag] or return
        source = @console.source(path)
        [TextFile.name_of(source), TextFile.read(source, encoding: @options[:encoding], workbooks: true, &:itself)]
      end

      def records(flag)
        @options.fetch(flag, []).map do |path|
          source = @console.source(path)
          encoding = Document.encoding(source, @options[:encoding])
          [TextFile.name_of(source), @console.read(path, encoding:) { |text| Document.without_yaml(text) }]
        end
      end
    end
  end
end
