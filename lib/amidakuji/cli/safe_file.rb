# frozen_string_literal: true

require "fileutils"
require_relative "../files/text_file"
require_relative "../files/whole_file"
require_relative "errors"

module Amidakuji
  module CLI
    # Writes the files that the user names, and never loses one.
    module SafeFile
      # Replacing the file behind one of these would lose what the shell is appending to.
      DESCRIPTOR = %r{\A/(?:dev|proc/[^/]+)/fd/\d+\z}

      PRIVATE = 0o600

      # Ours is held for a moment. One that lasts is another program's, such as `flock . amidakuji`, which waits for us.
      TRIES_FOR_A_LOCK = 500

      class << self
        # Keeps the old file's permissions, unless it is given a +mode+, and writes through a link.
        def replace(path, mode: nil, &block)
          naming(path) do
            next File.open(path, "ab", &block) unless regular?(path)

            target = File.realdirpath(path)
            mode ||= File.exist?(target) ? File.stat(target).mode : 0o666 & ~File.umask
            File.open(target, File::WRONLY).close if File.exist?(target) # A read-only file stays.
            WholeFile.replace(target, mode, &block)
          end
        end

        # As #replace, but a record that is there is first copied to NAME.1.json or the next free
        # name, unless nothing changes. It returns that name, or nil.
        def replace_keeping(path, parts, mode: nil)
          kept = lock = nil
          replace(path, mode:) do |file|
            parts.each { |part| file.write(part) }
            lock = lock_beside(path)
            kept = keep(path) if holds(path) && !FileUtils.identical?(path, file.path)
          end
          kept
        ensure
          lock&.close
        end

        # Whether +path+ is a file, or will be one, and is no device or pipe.
        def regular?(path) = !path.match?(DESCRIPTOR) && (File.file?(path) || !File.exist?(path))

        # For its owner's eyes only, and never over an existing file.
        def create_secret(path, text)
          lock = lock_beside(path)
          create(path, text)
        ensure
          lock&.close
        end

        # What a file has that could not be made again: a +:secret+, a +:record+, or nil.
        def holds(path)
          return unless regular?(path) && File.readable?(path)

          # The NULs are those of UTF-16.
          Native::FileText.holds(File.binread(path, TextFile::LIMIT).to_s.delete("\0").force_encoding("UTF-8").scrub)
        end

        # Puts +path+ into the message of whatever the system refuses.
        def naming(path)
          yield
        rescue Errno::EEXIST
          raise UsageError.of(:secret_over_file, path:)
        rescue SystemCallError => e
          raise UsageError.of(:cannot_be_written, path:, reason: TextFile.reason(e))
        end

        private

        # Another process could store its record between our look at the path and our taking it. The
        # folder is locked, since a file that is replaced takes its lock with it. It gives what to close.
        def lock_beside(path)
          return unless regular?(path)

          folder = File.open(File.dirname(File.realdirpath(path)))
          TRIES_FOR_A_LOCK.times { folder.flock(File::LOCK_EX | File::LOCK_NB) ? break : sleep(0.01) }
          folder
        rescue SystemCallError
          folder # Windows and some network drives lock no folder.
        end

        def create(path, text)
          naming(path) do
            File.open(path, "wbx", PRIVATE) do |file|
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

        def keep(path)
          ending = File.extname(path)
          names = (1..).lazy.map { |number| "#{path.delete_suffix(ending)}.#{number}#{ending}" }
          kept = names.find { |name| !File.exist?(name) && !File.symlink?(name) }
          create(kept, File.binread(path))
          File.chmod(File.stat(path).mode, kept)
          kept
        end
      end
    end
  end
end
