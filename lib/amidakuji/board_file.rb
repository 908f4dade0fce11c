# frozen_string_literal: true

require_relative "board"
require_relative "files/board_reader"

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
      def load(source, encoding: nil) = new(BoardReader.load(source, encoding))

      # Reads a String.
      def parse(text) = new(BoardReader.parse(text))

      private :new
    end

    def initialize(reader) # :nodoc:
      @board = Board.from_native(reader.native)
      @fields = reader.fields
      @notices = reader.notices
      freeze
    end

    # The start that the file names, or nil.
    def start_location = fields[:start_location]
  end
end
