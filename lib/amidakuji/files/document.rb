# frozen_string_literal: true

require_relative "json_reader"
require_relative "text_file"

module Amidakuji # :nodoc:
  # Loading Psych takes longer than the command line takes to solve a picture.
  autoload :YamlReader, File.join(__dir__, "yaml_reader")

  # Hands stored formats to the core, which reads JSON and Hashes, but no YAML.
  module Document
    class << self
      # A record, a sealed draw or a room, from its JSON, its YAML or its Hash.
      def of(source)
        return source if Hash === source

        text = TextFile.decode(source)
        Native::FileText.yaml?(text) ? yaml(text, typed: true) : text
      end

      # A record in YAML as JSON, and any other text as it is.
      def without_yaml(text)
        is_yaml = Native::FileText.holds(text) == :record && Native::FileText.yaml?(text)
        is_yaml ? Native::FileText.write_json(of(text)) : text
      end

      # The text of a file, with the mark if it is a record that is private by its name alone.
      def as_named(source, text)
        is_private = Native::FileText.private_by_name?(TextFile.name_of(source))
        is_private && Native::FileText.holds(text) == :record ? Native::FileText.with_mark(without_yaml(text)) : text
      end

      # A legacy encoding does not apply to a file of JSON or YAML, which is always Unicode.
      def encoding(source, legacy) = TextFile.name_of(source).match?(/\.(json|ya?ml)\z/iu) ? nil : legacy

      # The native board and the notices of a picture, or what the block makes of JSON or a Hash.
      def board(source)
        case Hash === source ? :hash : Native::FileText.syntax(source)
        in :picture then Native::Board.read_picture(source)
        in :yaml then yield yaml(source)
        in :json | :hash then yield source
        end
      end

      private

      def yaml(text, typed: false) = Hash.try_convert(YamlReader.read(TextFile.unfence(text), typed:))
    end
  end
  private_constant :Document
end
