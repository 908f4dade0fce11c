# frozen_string_literal: true

require "tempfile"

module Amidakuji
  module CLI
    # Writes a file whole or not at all.
    module SafeFile
      class << self
        # Keeps the old file's permissions, and writes through a link.
        def replace(path, &)
          naming(path) do
            next File.open(path, "wb", &) if File.exist?(path) && !File.file?(path)

            target = File.realdirpath(path)
            mode = File.exist?(target) ? File.stat(target).mode : 0o666 & ~File.umask
            File.open(target, File::WRONLY).close if File.exist?(target) # A read-only file stays.
            write_beside(target, mode, &)
          end
        end

        # For its owner's eyes only, and never over an existing file.
        def create_secret(path, text)
          naming(path) do
            File.open(path, "wbx", 0o600) do |file|
              file.sync = true
              file.write(text)
              file.fsync
            rescue SystemCallError
              File.unlink(path)
              raise
            end
          end
        end

        private

        def write_beside(target, mode)
          file = Tempfile.create(".amidakuji", File.dirname(target), mode: File::BINARY)
          yield file
          file.chmod(mode)
          file.fsync
          File.rename(file.path, target)
        ensure
          File.unlink(file.path) if file && File.exist?(file.path)
          file&.close
        end

        def naming(path)
          yield
        rescue Errno::EEXIST
          raise UsageError, "#{path} already exists, and a sealed draw never replaces a file"
        rescue SystemCallError => e
          raise UsageError, "#{path} cannot be written: #{TextFile.reason(e)}"
        end
      end
    end
  end
end
