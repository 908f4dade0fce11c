# frozen_string_literal: true

require_relative "errors"
require_relative "slip_folder"

module Amidakuji
  module CLI
    # Writes a secret draw as a file for each person, and shows the organiser no result.
    class Slips
      FORMATS = %w[html pdf].freeze
      CONFLICTS = %i[hide animate by_prize view disclose record keep_columns history rounds from for].freeze

      # +record+ is the path of the draw's JSON, where it has one already.
      def initialize(options, console, record: nil)
        CONFLICTS.each { |flag| options.at_most_one_of(:slips, flag) }
        @console = console
        @folder = options[:slips]
        @lang = options[:lang]
        @format = format_in(options)
        @record = record || new_record(options)
        @is_stored = !record.nil?
        @replaces = options[:output] && SafeFile.holds(@record) == :record
        @destination = SlipFolder.new(@folder, (@record unless @is_stored || @replaces))
      end

      # The facts of a draw include its seed, which tells every result, so they stay in the record.
      # +since+ is the draw before a change.
      def print(draw, _facts = [], since: nil)
        only = since ? draw.slips_to_resend(since) : [*0...draw.names.size]
        slips = @format == "pdf" ? sheet(draw, only, since) : pages(draw, only, since)
        record = DataWriter.json(draw.as_private.record)
        store(draw, record)
        @destination.write(slips, record)
        report(draw, only.size, slips.one? ? File.join(@folder, slips.keys.first) : @folder)
      end

      private

      # Beside the folder and not in it, where it could be sent round with the slips.
      def new_record(options)
        path = options.fetch(:output) { "#{File.expand_path(@folder)}.record.json" }
        path.end_with?(".json") ? path : raise(UsageError.of(:slip_record_ending))
      end

      # Writes the record, where that is to a file that is there already.
      def store(draw, record)
        if @replaces
          kept = SafeFile.replace_keeping(@record, [record], mode: SafeFile::PRIVATE)
          @console.tell(@console.worded(:record_kept, path: @record, kept:)) if kept
        elsif @is_stored && !draw.private?
          SafeFile.replace(@record, mode: SafeFile::PRIVATE) { |file| file.write(record) }
          @console.tell(@console.worded(:record_marked, path: @record))
        end
      end

      def report(draw, count, path)
        @console.tell(*draw.remarks(secret: true, lang: @console.lang))
        @console.puts @console.worded(:slips_written, count:, path:, record: @record)
      end

      def format_in(options)
        format = options.fetch(:format, "html").downcase
        FORMATS.include?(format) ? format : raise(UsageError.of(:slip_format, format: format.inspect))
      end

      def sheet(draw, only, since) = { "slips.pdf" => draw.slip_sheet(lang: @lang, only:, since:) }

      # The number makes each name distinct, and none a name that Windows reserves.
      def pages(draw, only, since)
        digits = draw.names.size.to_s.size
        draw.slips(lang: @lang, only:, since:).zip(only).to_h do |(name, page), position|
          parts = [(position + 1).to_s.rjust(digits, "0"), *name[0, 40].scan(/[\p{L}\p{M}\p{N}]+/)]
          ["#{parts.join("-")}.html", page]
        end
      end
    end
  end
end
