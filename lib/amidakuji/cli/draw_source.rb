# frozen_string_literal: true

require_relative "../list"
require_relative "errors"

module Amidakuji
  module CLI
    # The description of a draw, from the flags and the files that they name.
    class DrawSource
      def initialize(options, console)
        @options = options
        @console = console
      end

      def paths = @options.slice(:names_file, :prizes_file).values

      # The keywords that Amidakuji.draw and SealedDraw.new share.
      def keywords
        check_flags
        names = list(:names) or raise WrongArguments, "--names is missing"
        { names:, prizes: list(:prizes), **@options.slice(:teams, :exchange, :blank) }
      end

      private

      def check_flags
        @options.at_most_arguments(0)
        @options.at_most_one_of(:names, :names_file)
        @options.at_most_one_of(:prizes, :prizes_file, :teams, :exchange)
        raise WrongArguments, "only one list can come from standard input" if paths.count("-") > 1
        raise WrongArguments, "--blank needs --prizes" if @options[:blank] && @options.slice(:prizes,
                                                                                             :prizes_file).none?
      end

      def list(name)
        return List.public_send(name, @options[name]) if @options[name]

        path = @options[:"#{name}_file"] or return
        TextFile.read(@console.source(path), encoding: @options[:encoding]) do |text|
          List.public_send(name, text).tap { |list| raise DrawError, "has no #{name}: it is empty" if list.empty? }
        end
      end
    end
  end
end
