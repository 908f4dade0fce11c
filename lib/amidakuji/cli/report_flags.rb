# frozen_string_literal: true

require_relative "flags"

module Amidakuji
  module CLI
    # Refuses the flags for showing a draw that conflict, or that would do nothing.
    class ReportFlags
      def initialize(options, output)
        @options = options
        @output = output
      end

      # A page plays the last of several rounds, and the other formats show them all.
      def history? = @options.fetch(:history) { @options.slice(:rounds, :from).any? && @output.format != :html }

      # What can be told before there is a draw. A stored one reads a table only for its other columns.
      def check(is_stored:)
        @options.needs(:keep_columns, :names_file, :names)
        check_kept_table if is_stored
        @options.at_most_one_of(:hide, :quiet, :animate)
        @options.at_most_one_of(:by_prize, :hide)
        @options.at_most_one_of(:by_prize, :animate)
        %i[hide animate keep_columns].product(%i[history rounds from]) { @options.at_most_one_of(*_1) }
      end

      def check_fit(draw)
        return unless @options[:view]
        raise UsageError.of(:rule_needs, rule: "--view", needs: "seats") unless draw.seats?
        raise UsageError.of(:view_without_chart) unless shows_chart?
      end

      private

      def check_kept_table
        @options.needs(:names_file, :keep_columns)
        # --encoding is also that of the file that show reads, and the names of --with may be in doubt.
        (Flags::TABLE - %i[encoding as_typed tidy]).each { |flag| @options.needs(flag, :names_file) }
        %i[as_typed tidy].each { |flag| @options.needs(flag, :names_file, :with) }
      end

      def shows_chart?
        return false if history? || @output.data?
        return true if %i[html xlsx].include?(@output.format)
        return @options.fetch(:by_prize, false) if @output.format == :csv

        !@output.hide? && (@options[:by_prize] || !@options[:quiet])
      end
    end
  end
end
