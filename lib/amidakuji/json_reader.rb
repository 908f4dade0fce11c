# frozen_string_literal: true

require "json"
require_relative "errors"

module Amidakuji
  # Reads JSON as plain data, to a bounded depth, and refuses a key that is given twice.
  module JsonReader
    # Older versions of the parser cannot report a repeated key, but will fill in this class.
    class StrictHash < Hash
      def []=(key, value)
        raise JSON::ParserError, "duplicate key #{key.inspect}" if key?(key)

        super
      end
    end

    def self.read(text)
      JSON.parse(text, max_nesting: 8, object_class: StrictHash, allow_duplicate_key: false)
    rescue JSON::ParserError => e
      # Some messages quote all the rest of the text.
      raise ParseError, "is not valid JSON: #{e.message[0, 120].scrub.sub(/\A\d+: /, "").gsub(/[[:cntrl:]]+/, " ")}"
    end
  end
end
