# frozen_string_literal: true

require_relative "errors"

module Amidakuji
  # Bytes in, UTF-8 text with "\n" line ends out. An encoding is never guessed.
  module TextFile
    LIMIT = 256 * 1024 * 1024
    CHUNK = 1024 * 1024
    # The mark of UTF-32LE begins with that of UTF-16LE, so it has to come first.
    BOMS = %w[UTF-8 UTF-32LE UTF-32BE UTF-16LE UTF-16BE].to_h { |name| ["\uFEFF".encode(name).b, name] }
    Ractor.make_shareable(BOMS)
    ADVICE = "save it as UTF-8, or name its encoding, as in --encoding cp932"

    class << self
      # Yields the text of a path or an IO, and puts the file's name in front of any error.
      def read(source, encoding: nil)
        name = IO === source ? "standard input" : File.path(source)
        begin
          yield decode(IO === source ? bytes(source.binmode) : File.open(name, "rb") { bytes(_1) }, encoding)
        rescue SystemCallError => e
          raise ParseError, "#{name.dup.force_encoding("UTF-8").scrub}: #{reason(e)}"
        rescue Error => e
          raise e.exception("#{name.dup.force_encoding("UTF-8").scrub}: #{e.message}"), cause: nil
        end
      end

      # A byte order mark decides the encoding, or else `encoding`, or else the String's own.
      def decode(text, encoding = nil)
        raise TypeError, "text must be a String" unless String === text

        text = String.new(text)
        bom, marked = BOMS.find { |mark, _| text.byteslice(0, 4).b.start_with?(mark) }
        text = text.byteslice(bom.bytesize..) if bom
        to_utf8(text.force_encoding(find_encoding(marked || encoding || text.encoding)))
      end

      # Without the code fence that a chat puts round it. Lines keep their numbers.
      def unfence(text) = text.match?(/\A\s*+```/u) ? text.gsub(/^[ \t]*+```.*/u, "") : text

      # For the end of a parser's message: where `text` has a slip that is common and hard to see.
      def hint(text, pattern, slip)
        (match = pattern.match(text)) ? " (line #{match.pre_match.count("\n") + 1} has #{slip})" : ""
      end

      # Why the system refused, without the detail that Ruby adds.
      def reason(error)
        Errno::EISDIR === error ? "is a folder, not a file" : error.class.new.message.downcase
      end

      private

      def bytes(io)
        too_long(io.stat.size)
        bytes = String.new
        while (chunk = io.read(CHUNK))
          too_long((bytes << chunk).bytesize)
          break if chunk.bytesize < CHUNK
        end
        bytes
      end

      def too_long(size)
        raise LimitError, "has at least #{size} bytes, but the limit is 256 MiB" if size > LIMIT
      end

      def find_encoding(name)
        found = Encoding.find(name)
        [Encoding::BINARY, Encoding::US_ASCII, nil].include?(found) ? Encoding::UTF_8 : found
      rescue ArgumentError
        raise ParseError, "encoding is #{name.inspect}, which Ruby does not know: try cp932, cp1252 or utf-16le"
      end

      def to_utf8(text)
        utf8 = text.encoding == Encoding::UTF_8 ? text : convert(text, text.encoding, "UTF-8")
        utf8 = convert(utf8, "", "", universal_newline: true) if utf8.b.include?("\r")
        return utf8 if utf8.valid_encoding? && !utf8.include?("\0")

        line = utf8.each_line.find_index { |part| !part.valid_encoding? || part.include?("\0") } + 1
        raise ParseError, "line #{line} is not #{text.encoding} text: #{ADVICE}"
      rescue EncodingError => e
        raise ParseError, "is not #{text.encoding} text (#{e.message}): #{ADVICE}"
      end

      # Piece by piece, because one conversion cannot be interrupted.
      def convert(text, from, to, **options)
        converter = Encoding::Converter.new(from, to, **options)
        result = String.new
        0.step(text.bytesize, CHUNK) { |start| result << converter.convert(text.byteslice(start, CHUNK)).b }
        (result << converter.finish.b).force_encoding("UTF-8")
      end
    end
  end
end
