# frozen_string_literal: true

module Amidakuji
  # What boards and draws share: they stay frozen through `dup` and Marshal, and they write JSON
  # and YAML. A class provides `as_json`, and `state` and `restore` for Marshal.
  module Value
    MARSHAL_VERSION = 1

    def eql?(other) = self == other

    def deconstruct_keys(_keys) = to_h

    def to_json(*options)
      require "json" unless defined?(JSON::State)
      as_json.to_json(*options)
    end

    # `to_yaml` calls this.
    def encode_with(coder) = coder.represent_map(nil, as_json)

    private

    def initialize_copy(_original) = freeze

    def marshal_dump = [MARSHAL_VERSION, *state]

    def marshal_load(dump)
      version, *state = dump
      return restore(*state) if version == MARSHAL_VERSION

      raise ParseError, "this dump of #{self.class} is damaged, or comes from a newer amidakuji"
    end
  end
  private_constant :Value
end
