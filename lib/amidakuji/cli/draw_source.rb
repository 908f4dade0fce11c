# frozen_string_literal: true

require_relative "../list"
require_relative "../past_results"
require_relative "../roster"
require_relative "options"
require_relative "summary"

module Amidakuji
  module CLI
    # The description of a draw, from the flags and the files that they name. It says on standard
    # error what it read, since that is the one chance to notice a list that was meant otherwise.
    class DrawSource
      def initialize(options, console)
        @options = options
        @console = console
      end

      def paths = @options.slice(:names_file, :prizes_file, :avoid).values.flatten

      # The keywords that Amidakuji.draw and SealedDraw.new share.
      def keywords
        check_flags
        people = read_people
        names = people.names
        { names:, prizes: read_prizes(names.size), teams:, avoid:, **rules_from(people),
          **@options.slice(:exchange, :blank, :title, :circle, :reserves) }
      end

      # +spec+ has only the pairs that could occur.
      def tell_what_is_avoided(spec) = @console.tell(Summary.of_avoided(spec.fetch(:avoid).size, avoid.size))

      private

      def check_flags
        @options.at_most_arguments(0)
        @options.at_most_one_of(:names, :names_file)
        @options.at_most_one_of(:prizes, :prizes_file, :teams, :exchange)
        raise WrongArguments, "only one list can come from standard input" if paths.count("-") > 1

        has_prizes = @options.slice(:prizes, :prizes_file).any?
        raise WrongArguments, "--blank needs --prizes" if @options[:blank] && !has_prizes
      end

      def read_people
        also = @options.slice(:apart_column, :balance_column).values
        people = roster(:names, also:, **@options.slice(:column, :where, :unique, :heading))
        raise WrongArguments, "--names is missing" unless people

        @console.tell(*Summary.of_names(people))
        people
      end

      def read_prizes(people)
        list = roster(:prizes, prizes: true) or return
        @console.tell(*Summary.of_prizes(list, people))
        list.prizes
      end

      def roster(list, **choices)
        return Roster.parse(@options[list], table: false, **choices) if @options[list]

        path = @options[:"#{list}_file"] or return
        source = @console.source(path)
        roster = Roster.load(source, encoding: @options[:encoding], **choices)
        roster.names.empty? ? raise(DrawError, "#{TextFile.name_of(source)}: has no #{list}: it is empty") : roster
      end

      def teams
        text = @options[:teams] or return
        names = List.names(text)
        names.size > 1 ? names : Options.integer("--teams", text)
      end

      def avoid
        @avoid ||= @options.fetch(:avoid, []).flat_map do |path|
          PastResults.load(@console.source(path), encoding: @options[:encoding])
        end
      end

      def rules_from(people)
        apart = @options.fetch(:apart, []).map { |group| List.names(group) }
        apart += groups_in(people, @options[:apart_column]) if @options[:apart_column]
        { apart:, balance: @options[:balance_column]&.then { |column| people.categories(column) } }
      end

      def groups_in(people, column)
        people.groups(column).tap { |groups| @console.tell(Summary.of_groups(groups, column)) }
      end
    end
  end
end
