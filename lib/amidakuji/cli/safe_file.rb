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
            rescue SystemCallError, SignalException
              file.close
              File.unlink(path)
              raise
            end
            WholeFile.sync_folder(File.dirname(path))
          end
        end

        # Refuses a file that could not be made again.
        def check_replaceable(path)
          return unless File.file?(path) && File.readable?(path) && !path.match?(DESCRIPTOR)

          # The NULs are those of UTF-16.
          start = File.binread(path, TextFile::LIMIT).to_s.delete("\0").force_encoding("UTF-8").scrub
          case Native::FileText.holds(start)
          when :secret then raise UsageError.of(:holds_a_secret, path:)
          when :record then raise UsageError.of(:holds_secret_results, path:) if record_of_slips?(path)
          end
        end

        # Puts +path+ into the message of whatever the system refuses.
        def naming(path)
          yield
        rescue Errno::EEXIST
          raise UsageError.of(:secret_over_file, path:)
        rescue SystemCallError => e
          raise UsageError.of(:cannot_be_written, path:, reason: TextFile.reason(e))
        end

        # It has the name that slips give it, or is more private than this user's other files.
        def record_of_slips?(path)
          path.end_with?(".record.json") || (File.stat(path).mode.nobits?(0o077) && !File.umask.allbits?(0o077))
        end
      end
    end
  end
end
