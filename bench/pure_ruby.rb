# frozen_string_literal: true

# The challenge's three functions in the fastest plain Ruby we could write: `while` loops, a byte
# for each cell, and pictures edited in place. Like the gem, it refuses a rung that is not two
# Integers on the board, and takes rungs in any order.
module PureRuby
  module_function

  def solve(width:, height:, horizontal_lines:, start_location:)
    raise ArgumentError unless start_location >= 1 && start_location <= width

    stride = width + 1
    grid = "\0".b * (stride * height)
    index = 0
    while index < horizontal_lines.size
      pair = horizontal_lines[index]
      line, row = pair
      raise ArgumentError unless pair.size == 2 && Integer === line && Integer === row &&
                                 line >= 1 && line < width && row >= 1 && row <= height

      grid.setbyte(((row - 1) * stride) + line, 1)
      index += 1
    end
    cell = start_location
    while cell < grid.bytesize
      if grid.getbyte(cell) == 1
        passes_under = grid.getbyte(cell - 1) == 1
        cell += 1 while !passes_under && grid.getbyte(cell) == 1
      else
        cell -= 1 while grid.getbyte(cell - 1) == 1
      end
      cell += stride
    end
    cell - grid.bytesize
  end

  def puzzle_as_string(width:, height:, horizontal_lines:)
    gap = width < 10 ? 1 : width.to_s.size
    pitch = gap + 1
    numbers = String.new
    number = 1
    while number < width
      text = number.to_s
      numbers << text << SPACES[pitch - text.bytesize]
      number += 1
    end
    numbers << width.to_s << "\n"
    bare = (BARS[gap] * (width - 1)) << "|\n"
    length = bare.bytesize
    picture = numbers.dup
    height.times { picture << bare }
    before = numbers.bytesize - length - gap
    index = 0
    while index < horizontal_lines.size
      pair = horizontal_lines[index]
      line, row = pair
      raise ArgumentError unless pair.size == 2 && Integer === line && Integer === row &&
                                 line >= 1 && line < width && row >= 1 && row <= height

      cell = before + (row * length) + (line * pitch)
      stop = cell + gap
      while cell < stop
        picture.setbyte(cell, DASH)
        cell += 1
      end
      index += 1
    end
    picture << numbers
  end

  def solution_as_string(width:, height:, horizontal_lines:, start_location:)
    raise ArgumentError unless start_location >= 1 && start_location <= width

    picture = puzzle_as_string(width:, height:, horizontal_lines:)
    digits = width < 10 ? 1 : width.to_s.size
    length = ((width - 1) * (digits + 1)) + 2
    cell = length + digits - 1 + ((start_location - 1) * (digits + 1))
    row = 0
    while row < height
      step = (picture.getbyte(cell + 1) == DASH ? 1 : 0) - (picture.getbyte(cell - 1) == DASH ? 1 : 0)
      picture.setbyte(cell, MARK)
      picture.setbyte(cell += step, MARK) while step != 0 && picture.getbyte(cell + step) > SPACE
      cell += length
      row += 1
    end
    picture
  end

  DASH = "-".ord
  MARK = "x".ord
  SPACE = " ".ord
  SPACES = Array.new(10) { |count| (" " * count).b.freeze }.freeze
  BARS = SPACES.map { |spaces| "|#{spaces}".b.freeze }.freeze
end
