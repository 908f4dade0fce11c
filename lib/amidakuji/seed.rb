# frozen_string_literal: true

require_relative "native"

# Seeds: a String or an Integer, where `7` is the same as `"7"`.
module Amidakuji
  class << self
    # 128 bits from the operating system, in hex.
    def new_seed = Random.urandom(16).unpack1("H*")
  end

  # Turns whatever a caller gave as a seed into its text.
  module Seed
    def self.text(seed)
      case seed
      when nil then Amidakuji.new_seed
      when Integer then seed.to_s
      else Native.draw_text(:seed, seed)
      end.freeze
    end
  end
  private_constant :Seed
end
