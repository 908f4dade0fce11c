# frozen_string_literal: true

module Amidakuji
  # A wrong value. A wrong type is a TypeError.
  class Error < ArgumentError
    # The +code+ and the values that the message is made from, as a Hash, or nil.
    attr_reader :details

    class << self
      # The error of that code in the core's wording files.
      def of(code, **values) = from_details({ "code" => code.name, **values.transform_keys(&:name) }) # :nodoc:

      def from_details(details) = new(Native::Wording.say(details, nil), details) # :nodoc:
    end

    def initialize(message = nil, details = nil) # :nodoc:
      super(message)
      @details = details
    end

    # What went wrong, as a Symbol that stays the same in later releases, or nil.
    def code = details&.fetch("code")&.to_sym

    # The message in +:en+, +:ja+ or +:ko+, or for a locale such as "ja-JP". For any other it is in English.
    def message_in(lang) = details && lang ? Native::Wording.say(details, lang.to_s) : message

    # The same error, with the name of the file that it is about.
    def in_file(name) # :nodoc:
      details ? self.class.from_details(details.merge("file" => name)) : exception("#{name}: #{message}")
    end
  end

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
