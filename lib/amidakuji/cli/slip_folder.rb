# frozen_string_literal: true

require "fileutils"
require "tmpdir"
require_relative "safe_file"

module Amidakuji
  module CLI
    # The slips of one draw and its record, which are all written or none, short of a kill.
    class SlipFolder
      SLIP = /\A(?:\d+(?:-.*)?\.html|slips\.pdf)\z/

      # It refuses at once what it could not write later. With no +record+, only the slips are written.
      def initialize(folder, record)
        @folder = folder
        @record = record
        taken = [*record, *slips_there].find { |path| File.exist?(path) || File.symlink?(path) }
        raise UsageError.of(:slips_over_file, path: taken) if taken
        raise UsageError.of(:cannot_be_written, path: folder, reason: "not a directory") if File.file?(folder)
      end

      # +slips+ has the content of each, by the name of its file.
      def write(slips, record)
        placed = []
        SafeFile.naming(@folder) do
          staged(slips) { |stage| place(stage, slips.keys, record, placed) }
          placed.clear
        end
      ensure
        FileUtils.rm_f(placed)
      end

      private

      def exists? = File.directory?(@folder)

      def slips_there
        names = exists? ? SafeFile.naming(@folder) { Dir.children(@folder, encoding: "UTF-8") } : []
        names.map(&:scrub).grep(SLIP).sort.map { |name| File.join(@folder, name) }
      end

      # Yields a hidden folder, on the same disk, that holds every slip.
      def staged(slips)
        parent = exists? ? @folder : FileUtils.mkdir_p(File.dirname(@folder)).first
        stage = Dir.mktmpdir(WholeFile::PREFIX, parent)
        slips.each { |name, content| SafeFile.create_secret(File.join(stage, name), content) }
        yield stage
      ensure
        FileUtils.rm_rf(stage) if stage
      end

      # A new folder arrives in one step. +placed+ gets whatever must go again if this does not finish.
      def place(stage, names, record, placed)
        SafeFile.create_secret(@record, record) if @record
        placed.push(*@record)
        return File.rename(stage, @folder) unless exists?

        names.each { |name| File.rename(File.join(stage, name), (placed << File.join(@folder, name)).last) }
      end
    end
  end
end
