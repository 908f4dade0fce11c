# frozen_string_literal: true

require_relative "files/document"
require_relative "private_pair"

module Amidakuji
  # The results of an earlier draw, for +avoid:+. They may have been corrected by hand.
  module PastResults
    class << self
      # Each <tt>[name, prize]</tt> in a path or an IO, which holds a draw's JSON, YAML or CSV.
      # A draw that avoids any of a private one's is private too.
      def load(path, encoding: nil)
        TextFile.read(path, encoding: Document.encoding(path, encoding)) { parse(Document.as_named(path, _1)) }
      end

      # The same from a String.
      def parse(text)
        pairs, is_private = Native::Request.past_results(Document.without_yaml(TextFile.decode(text)))
        is_private ? pairs.map { PrivatePair.new(_1) } : pairs
      end
    end
  end
end
