# frozen_string_literal: true

module Amidakuji
  # A wrong value. A wrong type is a TypeError.
  class Error < ArgumentError; end

  # A size, a rung, a line or a label that the board cannot have.
  class BoardError < Error; end

  # A file or a text that cannot be read.
  class ParseError < Error; end

  # A row that is not cards, or a move that is not allowed.
  class CardError < Error; end

  # Lists or options that make no draw.
  class DrawError < Error; end

  # A move that a room does not allow as it now stands, such as taking a line that is taken.
  class MoveError < Error; end

  # A request past one of the limits.
  class LimitError < Error; end

  # A PNG or a PDF that could not be made, as when rsvg-convert is missing.
  class ConversionError < Error; end

  # A bug in the gem: the Rust code panicked.
  class InternalError < StandardError; end
end
