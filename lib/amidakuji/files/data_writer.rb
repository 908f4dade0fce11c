# frozen_string_literal: true

require "json"
require_relative "../native"

module Amidakuji
  # Writes JSON and YAML with a line to each key, so that a list of rungs stays on one line.
  # JSON is also YAML, and its quotes keep a label such as +no+, <tt>1:30</tt> or <tt><<</tt> as text.
  module DataWriter # :nodoc:
    class << self
      def json(hash) = Native::FileText.write_json(hash)

      def yaml(hash, indent = "")
        hash.map { |key, value| "#{indent}#{key}:#{yaml_value(value, "#{indent}  ")}" }.join
      end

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

      def records?(value) = Array === value && Hash === value.first

      def yaml_value(value, indent)
        return "\n#{yaml(value, indent)}" if Hash === value
        return " #{yaml_on_one_line(value)}\n" unless records?(value)

        "\n#{value.map { |record| "#{indent}- #{yaml(record, "#{indent}  ").lstrip}" }.join}"
      end

      # JSON may write 9e-10, which YAML reads as text. Ruby writes 9.0e-10.
      def yaml_on_one_line(value)
        return value.to_s if Float === value
        return JSON.generate(value) unless Array === value && value.flatten.any?(Float)

        "[#{value.map { |item| yaml_on_one_line(item) }.join(",")}]"
      end
    end
  end
end
