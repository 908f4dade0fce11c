# frozen_string_literal: true

require "stringio"
require_relative "../native"

module Amidakuji
  # Bytes in, UTF-8 text with "\n" line ends out. An encoding is never guessed.
  module TextFile
    LIMIT = 256 * 1024 * 1024 # :nodoc:

    # How an .xlsx, .ods or .numbers file begins, and an .xls file.
    WORKBOOKS = ["PK\x03\x04".b.freeze, "\xD0\xCF\x11\xE0".b.freeze].freeze # :nodoc:

    # Windows saves these supersets, which also have 髙, ① and €, under the older names.
    SUPERSETS = { "shiftjis" => "CP932", "sjis" => "CP932", "latin1" => "CP1252", "iso88591" => "CP1252",
                  "euckr" => "CP949", "gb2312" => "GB18030" }.freeze # :nodoc:

    class << self
      # Yields the text of a path or an IO, and puts the file's name in front of any error. With
      # +workbooks+, one of those is yielded as its bytes.
      def read(source, encoding: nil, workbooks: false)
        name = name_of(source)
        begin
          content = stream?(source) ? bytes(source.binmode) : File.open(source, "rb") { bytes(_1) }
          yield workbooks ? decode_unless_workbook(content, encoding) : decode(content, encoding)
        rescue SystemCallError => e
          raise ParseError.of(:system, reason: reason(e), file: name)
        rescue Error => e
          raise e.in_file(name), cause: nil
        end
      end

      # What messages call a path or an IO.
      def name_of(source) = stream?(source) ? "standard input" : String.new(File.path(source), encoding: "UTF-8").scrub

      # A byte order mark decides the encoding, or else +encoding+, or else the String's own.
      def decode(text, encoding = nil)
        raise TypeError, "text must be a String" unless String === text

        io = StringIO.new(String.new(text, encoding: Encoding::BINARY))
        raise ParseError.of(:workbook_as_text) if io.string.start_with?(*WORKBOOKS)

        source = io.set_encoding_by_bom || find_encoding(encoding || text.encoding)
        to_utf8(io.read.force_encoding(source))
      end

      # As ::decode, but the bytes of a workbook stay as they are.
      def decode_unless_workbook(content, encoding)
        String === content && Native::FileText.workbook?(content.b) ? content.b : decode(content, encoding)
      end

      # Without the code fence that a chat puts round it. Lines keep their numbers.
      def unfence(text) = Native::FileText.unfence(text)

      # For the end of a parser's message: where +text+ has a slip that is common and hard to see.
      def hint(text, pattern, slip)
        (match = pattern.match(text)) ? " (line #{match.pre_match.count("\n") + 1} has #{slip})" : ""
      end

      # Why the system refused, without the detail that Ruby adds.
      def reason(error)
        Errno::EISDIR === error ? "is a folder, not a file" : error.class.new.message.downcase
      end

      private

      def stream?(source) = IO === source || StringIO === source

      # In pieces, because one read of up to the limit would reserve all of it.
      def bytes(io)
        bytes = String.new
        bytes << io.read(1 << 20) until bytes.bytesize > LIMIT || io.eof?
        raise LimitError.of(:file_too_large, limit: LIMIT) if bytes.bytesize > LIMIT

        bytes
      end

      def find_encoding(name)
        found = Encoding.find(String === name ? SUPERSETS.fetch(name.b.downcase.delete("-_"), name) : name)
        [Encoding::BINARY, Encoding::US_ASCII, nil].include?(found) ? Encoding::UTF_8 : found
      rescue ArgumentError
        raise ParseError.of(:unknown_encoding, name: name.inspect)
      end

      def to_utf8(text)
        # Converting line ends would mark broken UTF-8 as valid.
        broken = text.encoding == Encoding::UTF_8 && !text.valid_encoding?
        utf8 = broken ? text : text.encode("UTF-8", universal_newline: text.b.include?("\r"))
        return utf8 unless broken || utf8.include?("\0")

        line = utf8.each_line.find_index { |part| !part.valid_encoding? || part.include?("\0") } + 1
        raise ParseError.of(:line_not_text, line:, encoding: text.encoding.name)
      rescue EncodingError => e
        raise ParseError.of(:not_text, encoding: text.encoding.name, cause: e.message)
      end
    end
  end
end
