# frozen_string_literal: true

require_relative "native"
require_relative "text_file"

# The parsers take longer to load than the command line takes to solve a picture.
module Amidakuji
  autoload :JsonReader, File.join(__dir__, "json_reader")
  autoload :YamlReader, File.join(__dir__, "yaml_reader")

  # What a board file holds. It is a picture, YAML or JSON, told apart by its content.
  class BoardFile
    BOARD_KEYS = { width: "width", height: "height", horizontal_lines: "horizontalLines",
                   top_labels: "topLabels", bottom_labels: "bottomLabels" }.freeze
    PUZZLE_KEYS = { start_location: "startLocation", solution: "solution", board: "board",
                    board_with_solution: "boardWithSolution" }.freeze
    KEYS = BOARD_KEYS.merge(PUZZLE_KEYS).freeze

    # After any comments, a document opens with a bracket or a key.
    DATA = %r{\A(?:[ \t]*+(?:(?:[#%]|//|---|```).*+)?\n)*+[ \t]*+(?:--- +)?(?:[\{\[]|["']?[\w-]++["']?[ \t]*+:)}u
    JSON_DATA = %r{\A\s*+(?://|\{\s*+["\}]|\[)}u
    KNOWN_KEY = /(?:^|[{,])[ \t]*+["']?(?:width|height|horizontal_?lines)["']?[ \t]*+:/iu
    # A row at the margin cannot be part of YAML or JSON.
    BARE_ROW = /^[|xX][-| xX]*+$/u

    # The board, and the values of the keys that the file has, under their Ruby names.
    attr_reader :board, :fields

    class << self
      def load(source, encoding: nil) = TextFile.read(source, encoding:) { |text| new(text) }
      def parse(text) = new(TextFile.decode(text))

      private :new
    end

    def initialize(text)
      raise ParseError, "is empty, but a board is a picture, YAML or JSON" unless text.match?(/[^[:space:]]/u)

      @fields = data?(text) ? read_fields(read_data(TextFile.unfence(text))) : {}
      @board = fields.empty? ? Board.__send__(:wrap, Native.board_parse(text)) : build
      freeze
    end

    def start_location = fields[:start_location]

    private

    # Titles and labels can look like keys, and a puzzle file has pictures inside it.
    def data?(text)
      text.match?(DATA) && !text.match?(BARE_ROW) && (text.match?(KNOWN_KEY) || !Native.board_is_picture(text))
    end

    def read_data(text)
      data = text.match?(JSON_DATA) ? JsonReader.read(text) : YamlReader.read(text)
      raise ParseError, "holds no keys, but a board has width, height and horizontalLines" unless Hash === data

      Hash === data["board"] && !data.key?("width") ? data["board"] : data # A draw has its board inside it.
    end

    def read_fields(data)
      fields = data.each_with_object({}) do |(key, value), found|
        name = field_name(key)
        raise ParseError, "has both #{name} and #{KEYS[name]}, but only one can count" if found.key?(name)

        found[name] = value
      end
      missing = %i[width height horizontal_lines].find { |name| !fields.key?(name) }
      missing ? raise(ParseError, "the key #{KEYS[missing]} is missing") : fields
    end

    def field_name(key)
      KEYS.key(key) || KEYS.keys.find { |name| name.name == key } or
        raise ParseError, "the key #{key[0, 40].inspect} is unknown: " \
                          "a board has #{BOARD_KEYS.values.join(", ")} and startLocation"
    end

    def build
      labels = fields.slice(:top_labels, :bottom_labels).transform_values { |list| numbers_as_text(list) }
      Board.new(**fields.slice(*BOARD_KEYS.keys), **labels).tap { |board| check_start(board) }
    rescue TypeError => e
      raise ParseError, e.message
    end

    def numbers_as_text(list)
      return list unless Array === list

      list.map { |label| Integer === label ? label.to_s : label }
    end

    def check_start(board)
      board.solve(start_location) unless start_location.nil?
    rescue BoardError, TypeError => e
      raise e.exception(e.message.sub("start", "startLocation"))
    end
  end
end
