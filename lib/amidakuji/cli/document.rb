# frozen_string_literal: true

require "json"

module Amidakuji
  module CLI
    # Writes JSON and YAML with a line to each key, so that a list of rungs stays on one line.
    # JSON is also YAML, and its quotes keep a label such as `no` or `1:30` as text.
    module Document
      class << self
        def json(hash, indent = "")
          entries = hash.map do |key, value|
            "#{indent}  #{JSON.generate(key)}: #{json_value(value, "#{indent}  ")}"
          end
          "{\n#{entries.join(",\n")}\n#{indent}}\n"
        end

        def yaml(hash, indent = "")
          hash.map { |key, value| "#{indent}#{key}:#{yaml_value(value, "#{indent}  ")}" }.join
        end

        private

        def records?(value) = Array === value && Hash === value.first

        def json_value(value, indent)
          return json(value, indent).chomp if Hash === value
          return JSON.generate(value) unless records?(value)

          "[\n#{value.map { |record| "#{indent}  #{JSON.generate(record)}" }.join(",\n")}\n#{indent}]"
        end

        def yaml_value(value, indent)
          return "\n#{yaml(value, indent)}" if Hash === value
          return " #{JSON.generate(value)}\n" unless records?(value)

          "\n#{value.map { |record| "#{indent}- #{yaml(record, "#{indent}  ").lstrip}" }.join}"
        end
      end
    end
  end
end
