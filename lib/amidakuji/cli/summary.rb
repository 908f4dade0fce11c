# frozen_string_literal: true

module Amidakuji
  module CLI
    # The lines that say what was read for a draw.
    module Summary
      MOST_LISTED = 12

      class << self
        def of_names(roster)
          names = roster.names
          return [] if names.empty?

          column = " in the column #{roster.headings.join(" + ")}" if roster.headings.any?
          span = names.one? ? ", #{names.first[0, 200]}" : ", from #{names.first[0, 200]} to #{names.last[0, 200]}"
          ["Names: #{names.size}#{column}#{span}", *warnings(roster.notices)]
        end

        def of_prizes(roster, people)
          counts = roster.counts
          return [] if counts.empty?

          counts = counts.map { |prize, count| [prize[0, 200], count] }
          too_many = counts.select { |_, count| count > people }.first(MOST_LISTED).map do |prize, count|
            "there are #{count} of #{prize} for #{people} people: if #{count} is no count, put the prize in quotes"
          end
          items = counts.map { |prize, count| "#{prize} (#{count})" }
          ["Prizes: #{listed(items)}", *warnings(roster.notices + too_many)]
        end

        def of_groups(groups, column)
          return "Warning: no two people have the same #{column}, so nobody is kept apart" if groups.empty?

          "Apart: #{groups.size} groups by #{column}, of #{groups.map(&:size).minmax.uniq.join(" to ")} people"
        end

        def of_avoided(possible, given)
          return "Warning: none of the #{given} earlier results could occur in this draw" if possible.zero?

          "Avoided: #{possible} of the #{given} earlier results could have occurred again"
        end

        private

        def warnings(notices) = notices.map { |notice| "Warning: #{notice}" }

        def listed(items)
          rest = items.size - MOST_LISTED
          [*items.first(MOST_LISTED), *("and #{rest} more" if rest.positive?)].join(", ")
        end
      end
    end
  end
end
