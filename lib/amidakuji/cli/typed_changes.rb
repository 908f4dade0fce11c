# frozen_string_literal: true

require_relative "../list"
require_relative "errors"

module Amidakuji
  module CLI
    # The changes that flags ask for, in their order. --apart and --note belong to a joiner before them.
    class TypedChanges
      include Enumerable

      # A method of Draw, and what to call it with.
      Change = Struct.new(:verb, :people, :keywords)

      def initialize(options)
        @changes = []
        options.sequence.each { |flag, text| read(flag, text) }
      end

      def each(&) = @changes.each(&)

      private

      def read(flag, text)
        case flag
        when :without, :with then @changes << Change.new(flag, [text], {})
        when :swap then @changes << Change.new(:swap, two_in(text), {})
        when :note then joiner("--note") { true }.keywords[:note] = text
        when :apart then keep_apart(List.names(text))
        end
      end

      def two_in(text)
        List.names(text).tap { raise UsageError.of(:not_two_to_swap, found: text.inspect) if _1.size != 2 }
      end

      def keep_apart(group)
        change = joiner("--apart") { |name| group.include?(name) }
        (change.keywords[:apart] ||= []).concat(group - [change.people.first.strip])
      end

      def joiner(flag)
        found = @changes.reverse.find { |change| change.verb == :with && yield(change.people.first.strip) }
        found or raise UsageError.of(:rule_of_no_joiner, flag:)
      end
    end
  end
end
