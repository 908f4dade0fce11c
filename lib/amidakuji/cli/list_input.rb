# frozen_string_literal: true

require_relative "../list"

module Amidakuji
  module CLI
    # For a command that takes names and prizes.
    module ListInput
      private

      def inputs = options.values_at(:names_file, :prizes_file).compact

      # The keywords that Amidakuji.draw and SealedDraw.new share.
      def lottery
        check_list_flags
        { names: list(:names) || refuse("--names is missing"), prizes: list(:prizes),
          **options.slice(:teams, :exchange, :blank) }
      end

      def check_list_flags
        at_most_arguments(0)
        at_most_one_of(:names, :names_file)
        at_most_one_of(:prizes, :prizes_file, :teams, :exchange)
        refuse("only one list can come from standard input") if inputs.count("-") > 1
        refuse("--blank needs --prizes") if options[:blank] && !options[:prizes] && !options[:prizes_file]
      end

      def list(name)
        return List.public_send(name, options[name]) if options[name]

        path = options[:"#{name}_file"] or return
        TextFile.read(source(path), encoding: options[:encoding]) do |text|
          List.public_send(name, text).tap { |list| raise DrawError, "has no #{name}: it is empty" if list.empty? }
        end
      end
    end
  end
end
