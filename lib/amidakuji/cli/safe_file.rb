# frozen_string_literal: true

require_relative "../files/text_file"
require_relative "../files/whole_file"
require_relative "errors"

module Amidakuji
  module CLI
    # Writes the files that the user names, and never loses one.
    module SafeFile
      # Replacing the file behind one of these would lose what the shell is appending to.
      DESCRIPTOR = %r{\A/(?:dev|proc/[^/]+)/fd/\d+\z}

      class << self
        # Keeps the old file's permissions, and writes through a link.
        def replace(path, &)
          naming(path) do
            next File.open(path, "ab", &) if path.match?(DESCRIPTOR) || (File.exist?(path) && !File.file?(path))

            target = File.realdirpath(path)
            mode = File.exist?(target) ? File.stat(target).mode : 0o666 & ~File.umask
            File.open(target, File::WRONLY).close if File.exist?(target) # A read-only file stays.
            WholeFile.replace(target, mode, &)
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
              file.close
              File.unlink(path)
              raise
            end
          end
        end

        private

        def naming(path)
          yield
        rescue Errno::EEXIST
          raise UsageError.of(:secret_over_file, path:)
        rescue SystemCallError => e
          raise UsageError.of(:cannot_be_written, path:, reason: TextFile.reason(e))
        end
      end
    end
  end
end
