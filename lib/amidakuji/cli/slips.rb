# frozen_string_literal: true

require "fileutils"
require_relative "errors"
require_relative "safe_file"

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
        raise UsageError, "--format is #{@format.inspect}, but slips are html or pdf" unless FORMATS.include?(@format)
        raise UsageError, "with --slips, -o names the record, which ends in .json" unless @record.end_with?(".json")
      end

      # The facts of a draw include its seed, which tells every result, so they stay in the record.
      def print(draw, _facts)
        paths = @format == "pdf" ? [File.join(@folder, "slips.pdf")] : paths_of_pages(draw)
        check_free([@record, *paths])
        contents = @format == "pdf" ? [draw.slip_sheet(lang: @lang)] : draw.slips(lang: @lang).map(&:last)
        FileUtils.mkdir_p(@folder)
        SafeFile.create_secret(@record, DataWriter.json(draw.as_json))
        paths.zip(contents) { |path, content| SafeFile.create_secret(path, content) }
        @console.puts "#{draw.results.size} slips are in #{paths.one? ? paths.first : @folder}.",
                      "The record is #{@record}. It has every result: keep it unread, for next time's --avoid."
      end

      private

      def check_free(paths)
        taken = paths.find { |path| File.exist?(path) || File.symlink?(path) }
        raise UsageError, "#{taken} already exists, and slips never replace a file" if taken
      end

      # The number makes each name distinct, and none a name that Windows reserves.
      def paths_of_pages(draw)
        names = draw.results.map(&:first)
        names.map.with_index(1) do |name, number|
          parts = [number.to_s.rjust(names.size.to_s.size, "0"), *name[0, 40].scan(/[\p{L}\p{M}\p{N}]+/)]
          File.join(@folder, "#{parts.join("-")}.html")
        end
      end
    end
  end
end
