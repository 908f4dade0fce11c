# frozen_string_literal: true

require_relative "../native"

module Amidakuji
  # Reads JSON without the json gem, whose versions differ in what they allow and what is safe.
  module JsonReader
    # The plain data in +text+. Comments are allowed. A repeated key, or nesting deeper than 8,
    # raises ParseError.
    def self.read(text) = Native::FileText.read_json(text)
  end
end
