# frozen_string_literal: true

require_relative "board"

module Amidakuji
  # All that a board file holds. It is a picture, YAML or JSON, told apart by its content.
  class BoardFile
    # The Board.
    attr_reader :board

    # The values of the keys that the file has, under their Ruby names. A picture has none.
    attr_reader :fields

    # A message for each line of text that touches a picture's rows and was ignored.
    attr_reader :notices

    class << self
      # Reads a path or an IO.
      def load(source, encoding: nil) = TextFile.read(source, encoding:) { |text| new(text) }

      # Reads a String.
      def parse(text) = new(Hash === text ? text : TextFile.decode(text))

      private :new
    end

    def initialize(source) # :nodoc:
      fields = {}
      native, @notices = Document.board(source) do |data|
        board, fields = Native::Board.read_with_fields(data)
        [board, [].freeze]
      end
      @board = Board.from_native(native)
      @fields = fields.transform_keys(&:to_sym)
      freeze
    end

    # The start that the file names, or nil.
    def start_location = fields[:start_location]
  end
end
