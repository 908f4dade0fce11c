# frozen_string_literal: true

module Amidakuji
  # A <tt>[name, prize]</tt> of a private draw. Each pair has the mark, so that it lasts when lists are
  # joined or filtered.
  class PrivatePair < Array
    # The keywords of a draw, which is private if it avoids any such pair.
    def self.in_keywords(keywords)
      avoid = keywords[:avoid]
      Array === avoid && Array.new(avoid).any?(self) ? keywords.merge(private: true) : keywords
    end
  end
  private_constant :PrivatePair
end
