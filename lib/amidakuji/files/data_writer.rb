# frozen_string_literal: true

require "json"
require_relative "../native"

module Amidakuji
  # Plain data as JSON or YAML, and the options that the json gem and Rails pass.
  module DataWriter # :nodoc:
    class << self
      def json(hash) = Native::FileText.write_json(hash)
      def yaml(hash) = Native::FileText.write_yaml(hash)

      # Rails's own +to_json+ also escapes HTML. The json gem's is handed a State, because version
      # 2.18.0 lets the GC free one that it made itself.
      def compact_json(hash, options, *others)
        options = JSON::State.from_state(options) unless hash.respond_to?(:as_json)
        hash.to_json(*[options, *others].compact)
      end

      def only(hash, keys) = hash.select { |key, _| listed?(key, keys) }

      # As in Rails, the keys go at every depth.
      def without(hash, keys)
        return hash unless keys

        kept = hash.reject { |key, _| listed?(key, keys) }
        kept.transform_values { |value| Hash === value ? without(value, keys) : value }
      end

      private

      # +:left_over+ stands for "leftOver" too.
      def listed?(key, keys) = Array(keys).any? { |listed| listed.to_s.delete("_").casecmp?(key) }
    end
  end
end
