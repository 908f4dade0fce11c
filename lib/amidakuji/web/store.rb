# frozen_string_literal: true

require "fileutils"
require_relative "../files/whole_file"
require_relative "hosted_room"

module Amidakuji
  class Web
    # A folder with one file for each room. A change holds the folder's lock and replaces the file
    # whole, so a reader needs no lock but on Windows, and several processes can share the folder.
    class Store
      ROOM_FILE = /\Aroom-[0-9a-f]{32}\.json\z/u
      MOST_REMEMBERED = 64
      # In seconds. room.js has it as LOBBY_LAG.
      RECENT = 0.1

      def initialize(dir, max_rooms:, max_age:)
        @dir = File.expand_path(dir)
        @max_rooms = max_rooms
        @max_age = max_age
        @remembered = {}
        @recent = {}
        @mutex = Mutex.new
        FileUtils.mkdir_p(@dir, mode: 0o700)
        File.open(lock_path, "a", 0o600).close
      end

      # Gives the new room's id.
      def create(hosted)
        locked do
          sweep
          count = Dir.children(@dir).grep(ROOM_FILE).size
          raise Refusal.new(429, :server_full, rooms: @max_rooms) if count >= @max_rooms

          Amidakuji.new_seed.tap { |id| write(id, hosted) }
        end
      end

      # Windows cannot replace a file that is open, so there a reader keeps the writers waiting.
      def fetch(id) = Gem.win_platform? ? locked(File::LOCK_SH) { load(id) } : load(id)

      # The room as it was up to RECENT seconds ago. What is made from it is then not made anew for each
      # of a crowd's moves.
      def recent(id)
        now = Process.clock_gettime(Process::CLOCK_MONOTONIC)
        @mutex.synchronize { @recent.delete_if { |_, (time, _)| now - time >= RECENT }.dig(id, 1) } ||
          fetch(id).tap { |hosted| @mutex.synchronize { @recent[id] = [now, hosted] } }
      end

      # Saves and returns what the block makes of the room.
      def update(id)
        locked do
          before = load(id)
          yield(before).tap { |after| write(id, after) unless after.equal?(before) }
        end
      end

      private

      def path(id) = File.join(@dir, "room-#{id}.json")
      def lock_path = File.join(@dir, ".lock")
      def expired?(mtime) = Time.now - mtime > @max_age

      # The file is read every time, since another process may have changed it, but parsed only once.
      def load(id)
        text = read(id) or raise Refusal.new(404, :no_such_room)
        known_text, hosted = @remembered[id]
        known_text == text ? hosted : remember(id, text, HostedRoom.parse(text))
      rescue Error => e
        raise Refusal.new(500, :damaged_room, cause: e.details || e.message)
      rescue SystemCallError => e
        raise Refusal.new(500, :damaged_room, cause: TextFile.reason(e))
      end

      def read(id)
        File.open(path(id), "rb:UTF-8") { |file| file.read unless expired?(file.mtime) }
      rescue Errno::ENOENT
        nil
      end

      def write(id, hosted)
        text = hosted.to_s
        WholeFile.replace(path(id), 0o600) { |file| file.write(text) }
        remember(id, text, hosted)
      end

      def remember(id, text, hosted)
        @mutex.synchronize do
          @remembered.delete(id)
          @remembered.shift if @remembered.size >= MOST_REMEMBERED
          @remembered[id] = [text, hosted]
        end
        hosted
      end

      # A process that was killed may have left an unfinished file too.
      def sweep
        ours = Dir.children(@dir).select { |name| name.match?(ROOM_FILE) || name.start_with?(WholeFile::PREFIX) }
        ours.map { |name| File.join(@dir, name) }.each { |file| File.unlink(file) if expired?(File.mtime(file)) }
      end

      def locked(kind = File::LOCK_EX)
        File.open(lock_path, "a", 0o600) do |lock|
          lock.flock(kind)
          yield
        end
      rescue SystemCallError => e
        raise Refusal.new(507, :not_saved, reason: TextFile.reason(e))
      end
    end
  end
end
