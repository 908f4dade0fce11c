# frozen_string_literal: true

module Amidakuji # :nodoc:
  class << self
    # 128 bits from the operating system, in hex.
    def new_seed = Random.urandom(16).unpack1("H*")
  end

  # A seed is a String or an Integer, where 7 is the same as "7". The core checks it.
  module Seed
    def self.text(seed)
      case seed
      when nil then Amidakuji.new_seed
      when Integer then seed.to_s
      else seed
      end
    end

    # 256 bits, for a sealed draw or a room.
    def self.new_secret = Amidakuji.new_seed + Amidakuji.new_seed
  end
  private_constant :Seed
end
