# frozen_string_literal: true

require_relative "native"
require_relative "text_file"

module Amidakuji
  # Lists of names and prizes as people type them: one entry a line, or all on a single line,
  # split at commas or tabs.
  module List
    VISIBLE = /[^[:space:]]/u
    # A spreadsheet saves an empty row as its separators.
    LINE = /^(?![[:blank:],、，]*+$).+/u
    QUOTED = /"[^"]*+(?:""[^"]*+)*+"/u
    ON_ONE_LINE = / *+#{QUOTED} *+(?![^,、，\t])|[^,、，\t]+/u
    ONLY_QUOTED = /\A#{QUOTED}\z/u
    TIMES = /\A(?<prize>.+?)[[:space:]]*+[×*＊][[:space:]]*+(?<count>[0-9０-９]+)\z/u

    class << self
      def names(text)
        names = entries(:names, text)
        return names unless names.one? && names[0].match?(/;./u)

        raise DrawError, "#{names[0][0, 40].inspect} would be one name: separate names with commas, not semicolons"
      end

      # A prize written `win*2` or `当たり×2` counts twice.
      def prizes(text)
        entries(:prizes, text).each_with_object([]) do |entry, prizes|
          prize, count = counted(entry)
          Native.draw_check_length(:prizes, prizes.size + count)
          prizes.fill(prize, prizes.size, count)
        end
      end

      private

      def entries(name, text)
        lines = TextFile.unfence(TextFile.decode(text)).enum_for(:scan, LINE)
        first, second = lines.first(2)
        list = []
        (first && !second ? first.enum_for(:scan, ON_ONE_LINE) : lines).each do |part|
          Native.draw_check_length(name, (list << trim(part)).size) if part.match?(VISIBLE)
        end
        unquote(list)
      end

      # A spreadsheet quotes every entry, or those with a separator or a quote. Other quotes were typed.
      def unquote(list)
        every = list.size > 1 && list.all?(ONLY_QUOTED)
        list.filter_map do |entry|
          next entry unless entry.match?(ONLY_QUOTED) && (every || entry[1..-2].match?(/[,、，"]/u))

          trim(entry[1..-2].gsub('""', '"'))
        end
      end

      def counted(entry)
        return [entry, 1] unless (match = entry.size < 1000 && TIMES.match(entry))

        count = match[:count].tr("０-９", "0-9").to_i
        count.zero? ? raise(DrawError, "#{entry.inspect} is no prize: a count is at least 1") : [match[:prize], count]
      end

      def trim(text) = (first = text.index(VISIBLE)) && text[first..text.rindex(VISIBLE)]
    end
  end
end
