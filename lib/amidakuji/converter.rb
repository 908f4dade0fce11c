# frozen_string_literal: true

require_relative "native"

module Amidakuji
  # Turns the core's SVG into a PNG or a PDF, with rsvg-convert.
  module Converter
    PROGRAM = "rsvg-convert"
    # librsvg 2.50 takes a pixel for a point, so only at this rate does a millimetre keep its size.
    DOTS_PER_INCH = %w[--dpi-x=72 --dpi-y=72].freeze

    class << self
      # The picture in +format+, from what the core drew for it. A form feed parts the sheets of a PDF.
      def finish(format, drawn, lang)
        return drawn unless %i[png pdf].include?(format)

        convert(format, drawn.split("\f")).tap { warn_of_missing_fonts(drawn, lang) }
      end

      private

      # The converter draws a box for a letter that no font has, and says nothing.
      def warn_of_missing_fonts(drawn, lang)
        return if drawn.ascii_only?

        fonts, status = Open3.capture2("fc-list", "--format", "%{charset} ") # rubocop:disable Style/FormatStringToken
        letters = status.success? ? Native::Fonts.missing(drawn, fonts) : []
        warn "amidakuji: #{Native::Wording.say({ code: "missing_fonts", letters: }, lang)}" if letters.any?
      rescue Errno::ENOENT
        nil
      end

      def convert(format, sheets)
        require "open3"
        require "tmpdir"
        Dir.mktmpdir do |folder|
          names = sheets.each_index.map { |number| "#{number}.svg" }
          names.zip(sheets) { |name, svg| File.binwrite(File.join(folder, name), svg) }
          run("--format=#{format}", "--unlimited", *(DOTS_PER_INCH if format == :pdf), *names, folder:)
        end
      end

      def run(*arguments, folder:)
        picture, complaint, status = Open3.capture3(PROGRAM, *arguments, chdir: folder, binmode: true)
        return picture if status.success? && !picture.empty?

        raise ConversionError.of(:converter_failed, cause: complaint.force_encoding("UTF-8").scrub.strip[0, 300])
      rescue Errno::ENOENT
        raise ConversionError.of(:no_converter), cause: nil
      end
    end
  end
  private_constant :Converter
end
