# frozen_string_literal: true

require_relative "native"

module Amidakuji
  # The keywords that describe a draw, which Amidakuji.draw explains. They go to the core whole.
  module DrawSpec
    KEYS = %w[names prizes teams exchange blank title apart avoid circle balance reserves].freeze

    class << self
      def build(names:, prizes: nil, teams: nil, exchange: false, blank: "-", title: nil, # rubocop:disable Metrics/ParameterLists
                apart: [], avoid: [], circle: false, balance: nil, reserves: 0)
        Native::DrawSpec.new({ names:, prizes:, teams:, exchange:, blank:, title:,
                               apart:, avoid:, circle:, balance:, reserves: })
      end

      # From the Hash that a file or a dump holds.
      def from_options(options) = build(**options.transform_keys(&:to_sym))
    end
  end
  private_constant :DrawSpec
end
