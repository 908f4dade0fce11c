# frozen_string_literal: true

module Amidakuji
  module CLI
    # The window that standard output is shown in, if there is one.
    module Terminal
      DEFAULT_SIZE = [24, 80].freeze

      class << self
        def present? = $stdout.tty? && ENV.fetch("TERM", nil) != "dumb"
        def color? = present? && ENV.fetch("NO_COLOR", "").empty?
        def rows = size.first
        def columns = size.last

        # Labels that are too wide have gone to a legend, so only the rows and numbers can be.
        def wide_enough_for?(picture)
          heading, row = picture.each_line(chomp: true).first(2)
          row.size <= columns && (!heading.ascii_only? || heading.size <= columns)
        end

        # A line of input, or nil at its end.
        def prompt(question)
          print question
          $stdout.flush
          answer = $stdin.gets
          puts unless answer && $stdin.tty?
          answer&.scrub&.delete_prefix("\uFEFF")&.chomp
        end

        private

        def size
          return DEFAULT_SIZE unless $stdout.tty?

          require "io/console"
          $stdout.winsize.then { |size| size.all?(&:positive?) ? size : DEFAULT_SIZE }
        end
      end
    end
  end
end
