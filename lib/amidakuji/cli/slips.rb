# frozen_string_literal: true

require_relative "errors"
require_relative "slip_folder"

module Amidakuji
  module CLI
    # Writes a secret draw as a file for each person, and shows the organiser no result.
    class Slips
      FORMATS = %w[html pdf].freeze

      def initialize(options, console)
        %i[hide animate by_prize].each { |flag| options.at_most_one_of(:slips, flag) }
        @console = console
        @folder = options[:slips]
        @lang = options[:lang]&.downcase
        @format = options.fetch(:format, "html").downcase
        # Beside the folder and not in it, where it could be sent round with the slips.
        @record = options.fetch(:output) { "#{File.expand_path(@folder)}.record.json" }
        raise UsageError.of(:slip_format, format: @format.inspect) unless FORMATS.include?(@format)
        raise UsageError.of(:slip_record_ending) unless @record.end_with?(".json")

        @destination = SlipFolder.new(@folder, @record)
      end

      # The facts of a draw include its seed, which tells every result, so they stay in the record.
      def print(draw, _facts)
        slips = @format == "pdf" ? { "slips.pdf" => draw.slip_sheet(lang: @lang) } : pages(draw)
        @destination.write(slips, DataWriter.json(draw.record))
        path = slips.one? ? File.join(@folder, slips.keys.first) : @folder
        @console.puts @console.worded(:slips_written, count: draw.results.size, path:, record: @record)
      end

      private

      # The number makes each name distinct, and none a name that Windows reserves.
      def pages(draw)
        digits = draw.results.size.to_s.size
        draw.slips(lang: @lang).with_index(1).to_h do |(name, page), number|
          parts = [number.to_s.rjust(digits, "0"), *name[0, 40].scan(/[\p{L}\p{M}\p{N}]+/)]
          ["#{parts.join("-")}.html", page]
        end
      end
    end
  end
end
