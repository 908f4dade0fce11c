# frozen_string_literal: true

require_relative "files/text_file"
require_relative "native"

module Amidakuji
  # Lists of names and prizes as people type them: one entry a line, or all on a single line,
  # split at commas or tabs.
  module List
    class << self
      # The names in +text+.
      def names(text) = Native::List.names(TextFile.decode(text))

      # The prizes in +text+. One written <tt>win*2</tt> or <tt>当たり×2名</tt> comes twice.
      def prizes(text) = Native::List.prizes(TextFile.decode(text)).flat_map { |prize, count| [prize] * count }

      # What +teams:+ takes: the number in <tt>3</tt> or <tt>3チーム</tt>, the sizes in <tt>Big*4, Small*2</tt>,
      # or else the names in +text+.
      def teams(text) = Native::List.teams(TextFile.decode(text))
    end
  end
end
