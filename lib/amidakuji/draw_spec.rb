# frozen_string_literal: true

require_relative "native"

module Amidakuji
  # The keywords that describe a draw, which Amidakuji.draw explains. They go to the core whole.
  module DrawSpec
    class << self
      def build(names:, prizes: nil, teams: nil, exchange: false, blank: "-")
        Native::DrawSpec.new({ names:, prizes:, teams:, exchange:, blank: })
      end

      # From the Hash that a file or a dump holds.
      def from_options(options) = build(**options.transform_keys { |key| key.to_s.to_sym })
    end
  end
  private_constant :DrawSpec
end
