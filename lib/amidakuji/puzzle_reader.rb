# frozen_string_literal: true

require_relative "board"

module Amidakuji
  # Reads a folder of the challenge's puzzle files.
  class PuzzleReader
    DIRECTORY = File.expand_path("../../puzzles", __dir__).freeze

    # `number` is the file's name without its ending.
    Puzzle = Struct.new(:number, :width, :height, :horizontal_lines, :start_location,
                        :solution, :board, :board_with_solution, keyword_init: true)

    def initialize(dir = DIRECTORY)
      @dir = File.path(dir)
    end

    # In the order of their numbers.
    def puzzles = numbers.map { |number| read(number) }

    def random = read(numbers.sample || raise(ParseError, "#{@dir}: has no .yml files"))

    private

    def numbers
      raise ParseError, "#{@dir}: is not a folder" unless File.directory?(@dir)

      Dir.glob("*.yml", base: @dir).map { |name| File.basename(name, ".yml") }.sort_by { |name| [name.to_i, name] }
    end

    def read(number)
      file = BoardFile.load(File.join(@dir, "#{number}.yml"))
      Puzzle.new(number:, **file.board.to_h.merge(file.fields).slice(*Puzzle.members))
    end
  end
end
