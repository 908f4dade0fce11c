# frozen_string_literal: true

require_relative "../native"
require_relative "json_reader"
require_relative "text_file"

module Amidakuji # :nodoc:
  # Loading Psych takes longer than the command line takes to solve a picture.
  autoload :YamlReader, File.join(__dir__, "yaml_reader")

  # Reads a board from a picture, from YAML or JSON, or from the Hash of either.
  class BoardReader
    BOARD_KEYS = { width: "width", height: "height", horizontal_lines: "horizontalLines",
                   top_labels: "topLabels", bottom_labels: "bottomLabels" }.freeze
    PUZZLE_KEYS = { start_location: "startLocation", solution: "solution", board: "board",
                    board_with_solution: "boardWithSolution" }.freeze
    KEYS = BOARD_KEYS.merge(PUZZLE_KEYS).freeze

    attr_reader :native, :fields, :notices

    def self.load(source, encoding) = TextFile.read(source, encoding:) { |text| new(text) }
    def self.parse(source) = new(Hash === source ? source : TextFile.decode(source))

    def initialize(source)
      @fields = {}
      @notices = [].freeze
      case Hash === source ? :hash : Native::FileText.syntax(source)
      in :picture then @native, @notices = Native::Board.read_picture(source)
      in :json then read_data(JsonReader.read(TextFile.unfence(source)))
      in :yaml then read_data(YamlReader.read(TextFile.unfence(source)))
      in :hash then read_data(source)
      end
    end

    private

    def read_data(data)
      raise ParseError, "holds no keys, but a board has width, height and horizontalLines" unless Hash === data

      board_in(data).each { |key, value| add_field(field_name(key.to_s), value) }
      missing = %i[width height horizontal_lines].find { |name| !fields.key?(name) }
      raise ParseError, "the key #{KEYS[missing]} is missing" if missing

      build
    end

    # A draw has its board inside it, and a puzzle has a picture under the same key.
    def board_in(data)
      keys = data.transform_keys(&:to_s)
      Hash === keys["board"] && !keys.key?("width") ? keys["board"] : data
    end

    def add_field(name, value)
      raise ParseError, "has both #{name} and #{KEYS[name]}, but only one can count" if fields.key?(name)

      fields[name] = value
    end

    def field_name(key)
      KEYS.key(key) || KEYS.keys.find { |name| name.name == key } or
        raise ParseError, "the key #{key[0, 40].inspect} is unknown: " \
                          "a board has #{BOARD_KEYS.values.join(", ")} and startLocation"
    end

    def build
      labels = fields.values_at(:top_labels, :bottom_labels).map { |list| numbers_as_text(list) }
      @native = Native::Board.new(*fields.values_at(:width, :height, :horizontal_lines), *labels)
      native.check_file_start(fields[:start_location]) unless fields[:start_location].nil?
    rescue TypeError => e
      raise ParseError, e.message
    end

    def numbers_as_text(list)
      return list unless Array === list

      list.map { |label| Integer === label ? label.to_s : label }
    end
  end
  private_constant :BoardReader
end
