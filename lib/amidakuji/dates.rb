# frozen_string_literal: true

module Amidakuji
  # Dates and Ranges as the text that the core reads. Nothing loads Date for those who have none.
  module Dates
    class << self
      def in_keywords(keywords)
        dates = keywords.slice(:date, :from).transform_values { text(_1) }
        dates[:away] = keywords[:away].transform_values { periods(_1) } if Hash === keywords[:away]
        keywords.merge(dates)
      end

      private

      def date?(value) = defined?(::Date) && ::Date === value
      def text(value) = date?(value) ? value.gregorian.strftime("%F") : value
      def periods(value) = Array === value ? Array.new(value).map { period(_1) } : period(value)

      def period(days)
        return text(days) unless Range === days
        return "#{text(days.begin)}..#{text(days.end.prev_day)}" if days.exclude_end? && date?(days.end)

        "#{text(days.begin)}#{days.exclude_end? ? "..." : ".."}#{text(days.end)}"
      end
    end
  end
  private_constant :Dates
end
