# frozen_string_literal: true

require_relative "files/document"

module Amidakuji
  # The results of an earlier draw, for +avoid:+. They may have been corrected by hand.
  module PastResults
    class << self
      # Each <tt>[name, prize]</tt> in a path or an IO, which holds a draw's JSON, YAML or CSV.
      def load(path, encoding: nil) = TextFile.read(path, encoding: Document.encoding(path, encoding)) { parse(_1) }

      # The same from a String.
      def parse(text) = Native::Request.past_results(Document.without_yaml(TextFile.decode(text)))
    end
  end
end
