# frozen_string_literal: true

require "tempfile"

module Amidakuji
  # Writes a file whole or not at all.
  module WholeFile
    # How the name of an unfinished file begins.
    PREFIX = ".amidakuji"

    # Yields a new file beside +target+, which then takes its place. Windows can neither rename nor
    # remove a file that is open.
    def self.replace(target, mode)
      file = Tempfile.create(PREFIX, File.dirname(target), mode: File::BINARY)
      file.sync = true
      yield file
      file.chmod(mode)
      file.fsync
      file.close
      File.rename(file.path, target)
      sync_folder(File.dirname(target))
    ensure
      file&.close
      File.unlink(file.path) if file && File.exist?(file.path)
    end

    # A new name survives a power cut only once its folder is on the disk. Not every system can do that.
    def self.sync_folder(folder)
      File.open(folder, &:fsync)
    rescue Errno::EACCES, Errno::EINVAL, Errno::EISDIR, Errno::EBADF, Errno::ENOTSUP
      nil
    end
  end
  private_constant :WholeFile
end
