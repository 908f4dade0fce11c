# frozen_string_literal: true

require_relative "board_file"

module Amidakuji
  # Reads a folder of the challenge's puzzle files.
  class PuzzleReader
    # The gem's own puzzles.
    DIRECTORY = File.expand_path("../../puzzles", __dir__).freeze

    # One puzzle file. +number+ is its name without the ending.
    Puzzle = Struct.new(:number, :width, :height, :horizontal_lines, :start_location,
                        :solution, :board, :board_with_solution, keyword_init: true)

    # +dir+ holds the .yml files.
    def initialize(dir = DIRECTORY)
      @dir = File.path(dir)
    end

    # Every Puzzle, in the order of their numbers.
    def puzzles = numbers.map { |number| read(number) }

    # One Puzzle, picked at random.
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
