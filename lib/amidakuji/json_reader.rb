# frozen_string_literal: true

require "json"
require_relative "text_file"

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
      raise ParseError, "is not valid JSON: #{cause(text, e.message)}"
    end

    # Older versions of the parser name no cause, and quote all the rest of the text.
    private_class_method def self.cause(text, message)
      return "it is empty" unless text.match?(/\S/u)

      hint = TextFile.hint(text, /,\s*+[\]}]/u, "a comma before a closing bracket")
      "#{message[0, 120].scrub.sub(/\A\d+: /u, "").gsub(/[[:cntrl:]]+/u, " ")}#{hint}"
    end
  end
end
