# frozen_string_literal: true

require_relative "../sealed_draw"
require_relative "options"

module Amidakuji
  module CLI
    # Hands the flags of a draw, and the files that they name, to the core, and tells what it read.
    class DrawSource
      FILE_FLAGS = %i[names_file prizes_file avoid after].freeze
      # A flag, and those of which it needs one.
      NEEDS = { blank: %i[prizes prizes_file], prize_column: %i[prizes_file prizes],
                count_column: %i[prizes_file prizes], once: %i[after], prize_sheet: %i[prizes_file] }.freeze

      def initialize(options, console)
        @options = options
        @console = console
      end

      def paths = @options.slice(*FILE_FLAGS).values.flatten
      def draw(seed) = request.then { |spec| Draw.from_native(@console.waiting { spec.draw(Seed.text(seed)) }) }
      def seal = request.then { |spec| SealedDraw.from_native(@console.waiting { spec.seal(Seed.new_secret) }) }

      private

      def request
        check_flags
        flags = @options.slice(*(Flags::LISTS + Flags::RULES - FILE_FLAGS - [:encoding]))
        files = { names: list(:names_file), prizes: list(:prizes_file), avoid: records(:avoid), after: records(:after) }
        Native::Request.read(flags, files, @console.lang) { |summary| @console.tell(*summary) }
      end

      def check_flags
        @options.at_most_arguments(0)
        @options.at_most_one_of(:names, :names_file, :numbers)
        @options.at_most_one_of(:prizes, :prizes_file, :teams, :team_size, :exchange)
        raise WrongArguments.of(:one_standard_input) if paths.count("-") > 1

        NEEDS.each { |flag, needed| @options.needs(flag, *needed) }
        @options.required(:names) if @options.slice(:names_file, :numbers).empty?
      end

      def list(flag)
        path = @options[flag] or return
        source = @console.source(path)
        [TextFile.name_of(source), TextFile.read(source, encoding: @options[:encoding], workbooks: true, &:itself)]
      end

      def records(flag)
        @options.fetch(flag, []).map { |path| @console.source(path) }.map do |source|
          encoding = Document.encoding(source, @options[:encoding])
          [TextFile.name_of(source), TextFile.read(source, encoding:) { |text| Document.without_yaml(text) }]
        end
      end
    end
  end
end
