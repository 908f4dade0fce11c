# frozen_string_literal: true

require_relative "native"
require_relative "text_file"

module Amidakuji
  # Lists of names and prizes as people type them: one entry a line, or all on a single line,
  # split at commas or tabs.
  module List
    VISIBLE = /[^[:space:]]/
    ON_ONE_LINE = /[^,、，\t\n]+/
    TIMES = /\A(?<prize>.+?)[[:space:]]*+[×*＊][[:space:]]*+(?<count>[0-9０-９]+)\z/

    class << self
      def names(text) = expand(:names, text) { |name| [name, 1] }

      # A prize written `win*2` or `当たり×2` counts twice.
      def prizes(text)
        expand(:prizes, text) do |entry|
          next [entry, 1] unless (match = entry.size < 1000 && TIMES.match(entry))

          count = match[:count].tr("０-９", "0-9").to_i
          count.zero? ? raise(DrawError, "#{entry.inspect} is no prize: a count is at least 1") : [match[:prize], count]
        end
      end

      private

      def expand(name, text)
        text = trim(TextFile.decode(text))
        list = []
        text.scan(text.include?("\n") ? /.+/ : ON_ONE_LINE) do |part|
          next unless part.match?(VISIBLE)

          entry, count = yield trim(part)
          Native.draw_check_length(name, list.size + count)
          list.fill(entry, list.size, count)
        end
        list
      end

      def trim(text) = (first = text.index(VISIBLE)) ? text[first..text.rindex(VISIBLE)] : ""
    end
  end
end
