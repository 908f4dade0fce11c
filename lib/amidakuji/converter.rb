# frozen_string_literal: true

require_relative "native"

module Amidakuji
  # Turns the core's SVG into a PNG or a PDF, with rsvg-convert.
  module Converter
    PROGRAM = "rsvg-convert"

    class << self
      # The picture in +format+, from what the core drew for it. A form feed parts the sheets of a PDF.
      def finish(format, drawn) = %i[png pdf].include?(format) ? convert(format, drawn.split("\f")) : drawn

      private

      def convert(format, sheets)
        require "open3"
        require "tmpdir"
        Dir.mktmpdir do |folder|
          names = sheets.each_index.map { |number| "#{number}.svg" }
          names.zip(sheets) { |name, svg| File.binwrite(File.join(folder, name), svg) }
          run("--format=#{format}", "--unlimited", *names, folder:)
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
