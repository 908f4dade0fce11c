# frozen_string_literal: true

require_relative "files/text_file"
require_relative "native"

module Amidakuji
  # Lists of names and prizes as people type them: one entry a line, or all on a single line,
  # split at commas or tabs.
  #
  # One that can be read in two ways, such as <tt>Ann, Bo and Cy</tt>, raises a ParseError with the code
  # +:doubt+ and both readings. +as_typed+ or +tidy+ chooses.
  module List
    class << self
      # The names in +text+.
      def names(text, as_typed: false, tidy: false) = Native::List.names(TextFile.decode(text), as_typed, tidy)

      # The prizes in +text+. One written <tt>win*2</tt> or <tt>当たり×2名</tt> comes twice.
      def prizes(text, as_typed: false, tidy: false)
        Native::List.prizes(TextFile.decode(text), as_typed, tidy).flat_map { |prize, count| [prize] * count }
      end

      # What +teams:+ takes: the number in <tt>3</tt> or <tt>3チーム</tt>, the sizes in <tt>Big*4, Small*2</tt>,
      # or else the names in +text+.
      def teams(text, as_typed: false, tidy: false) = Native::List.teams(TextFile.decode(text), as_typed, tidy)
    end
  end
end
