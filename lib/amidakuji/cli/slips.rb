# frozen_string_literal: true

require_relative "errors"
require_relative "slip_folder"

module Amidakuji
  module CLI
    # Writes a secret draw as a file for each person, and shows the organiser no result.
    class Slips
      FORMATS = %w[html pdf].freeze

      # +record+ is the path of the record, where the draw has one already.
      def initialize(options, console, record: nil)
        %i[hide animate by_prize].each { |flag| options.at_most_one_of(:slips, flag) }
        @console = console
        @folder = options[:slips]
        @lang = options[:lang]&.downcase
        @format = format_in(options)
        # Beside the folder and not in it, where it could be sent round with the slips.
        @record = record || options.fetch(:output) { "#{File.expand_path(@folder)}.record.json" }
        raise UsageError.of(:slip_record_ending) unless record || @record.end_with?(".json")

        @destination = SlipFolder.new(@folder, record ? nil : @record)
      end

      # The facts of a draw include its seed, which tells every result, so they stay in the record.
      # +only+ has the positions of those who need a slip.
      def print(draw, _facts, only: nil)
        only ||= [*0...draw.names.size]
        slips = @format == "pdf" && only.any? ? sheet(draw, only) : pages(draw, only)
        @destination.write(slips, DataWriter.json(draw.record))
        path = slips.one? ? File.join(@folder, slips.keys.first) : @folder
        @console.tell(*draw.remarks(secret: true, lang: @console.lang))
        @console.puts @console.worded(:slips_written, count: only.size, path:, record: @record)
      end

      private

      def format_in(options)
        format = options.fetch(:format, "html").downcase
        FORMATS.include?(format) ? format : raise(UsageError.of(:slip_format, format: format.inspect))
      end

      def sheet(draw, only) = { "slips.pdf" => draw.slip_sheet(lang: @lang, only:) }

      # The number makes each name distinct, and none a name that Windows reserves.
      def pages(draw, only)
        digits = draw.names.size.to_s.size
        draw.slips(lang: @lang, only:).zip(only).to_h do |(name, page), position|
          parts = [(position + 1).to_s.rjust(digits, "0"), *name[0, 40].scan(/[\p{L}\p{M}\p{N}]+/)]
          ["#{parts.join("-")}.html", page]
        end
      end
    end
  end
end
