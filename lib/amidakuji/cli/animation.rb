# frozen_string_literal: true

require "io/console"
require "io/wait"

module Amidakuji
  module CLI
    # Walks paths in place on a terminal, and then clears the stage for the final picture.
    class Animation
      SECONDS_A_PATH = 1.6
      SECONDS_IN_ALL = 6.0
      SECONDS_A_FRAME = 1 / 30.0
      # The share of a path's time that is spent walking. The rest shows its result.
      WALKING = 0.8
      HIDE_CURSOR_AND_STOP_WRAPPING = "\e[?25l\e[?7l"
      RESTORE = "\e[0m\e[?7h\e[?25h"

      def initialize(board, style, console)
        @board = board
        @style = style
        @console = console
        @size = board.text_size(columns: style[:columns])
        @keyboard = console.input.tty? ? console.input : IO.console
        @results = []
        @height = 0
      end

      # A board that does not fit the window is not played.
      def play(results)
        return unless fits?

        seconds = [SECONDS_A_PATH, SECONDS_IN_ALL / results.size].min
        on_stage { results.each { |start, result| walk(start, result, seconds) } }
      end

      private

      # Under the board go a result and the cursor, with a row to spare.
      def fits? = @size[:rows] + 3 <= @console.rows && @size[:columns] <= @console.columns

      def on_stage(&)
        @console.print HIDE_CURSOR_AND_STOP_WRAPPING
        catch(:skip) { @keyboard ? @keyboard.noecho(&) : yield }
        @console.print rewind, "\e[J"
      ensure
        @console.print RESTORE
        @console.flush
      end

      def walk(start, result, seconds)
        marks = @board.frames(start, **@style).size
        frames = (seconds * WALKING / SECONDS_A_FRAME).ceil
        1.upto(frames) do |frame|
          @results << result if frame == frames
          show(@board.render(start:, marks: marks * frame / frames, **@style))
          pause(seconds * WALKING / frames)
        end
        pause(seconds * (1 - WALKING))
      end

      # Shows the board without its legend, and the latest results that there is room for.
      def show(picture)
        lines = picture.lines(chomp: true).first(@size[:rows])
        lines += @results.last([@console.rows - lines.size - 1, 0].max)
        @console.print rewind, lines.map { |line| "\e[2K#{line}\n" }.join
        @console.flush
        @height = lines.size
      end

      def rewind = @height.zero? ? "" : "\e[#{@height}A\r"

      def pause(seconds)
        return sleep(seconds) unless @keyboard
        return unless @keyboard.wait_readable(seconds)

        @keyboard.gets
        throw :skip
      end
    end
  end
end
