# frozen_string_literal: true

module Amidakuji
  module CLI
    # Prints a draw, in the format that was asked for.
    class DrawReport
      # The lines that someone needs to check a draw.
      def self.facts(draw, hide:)
        words = draw.words && (draw.words.empty? ? "(none)" : draw.shown_words.join(", "))
        { "Fingerprint" => draw.fingerprint, "Words" => words, "Seed" => (draw.seed unless hide) }
          .compact.map { |fact, value| "#{fact}: #{value}" }
      end

      # With +has_seed+, it takes the same --seed to get this draw again.
      def initialize(options, console, output, has_seed: false)
        options.at_most_one_of(:hide, :quiet, :animate)
        options.at_most_one_of(:hide, :by_prize)
        @options = options
        @console = console
        @output = output
        @has_seed = has_seed
      end

      # +facts+ are the lines that someone needs to check the draw, such as its seed. They go to
      # standard error when the output has no place for them.
      def print(draw, facts)
        @console.tell(*draw.remarks(secret: @output.hide?, lang: @console.lang), *page_warning(draw))
        return @output.data(draw.record(board: !@options[:quiet], by_prize: by_prize?)) if @output.data?
        return print_text(draw, facts) if @output.text? && !@output.hide?

        @output.write(without_facts(draw))
        @console.tell(why_no_picture(draw)) if wants_board? && !draw.board?
        @console.tell(*facts)
      end

      private

      def by_prize? = @options.fetch(:by_prize, false)
      def record? = @options.fetch(:record, true)
      def wants_board? = !by_prize? && @output.format != :csv

      def page_warning(draw)
        @console.worded(:page_shows_rules) if @output.format == :html && record? && !@output.hide? && draw.ruled?
      end

      def without_facts(draw)
        return draw.to_csv(by_prize: by_prize?) if @output.format == :csv

        return fitting_picture(draw).to_s if @output.text?

        @output.picture(draw, start: :all, by_prize: by_prize?, record: record?)
      end

      def print_text(draw, facts)
        animate(draw) if @options[:animate] && draw.board?
        paragraphs = by_prize? ? [@output.picture(draw, by_prize: true)] : [*heading(draw), everyone(draw)]
        @output.write([*paragraphs, "#{facts.join("\n")}\n"].join("\n"))
      end

      def heading(draw) = fitting_picture(draw) || (draw.title && "#{draw.title}\n")

      def everyone(draw)
        left_over = "Left over: #{draw.left_over.join(", ")}" if draw.left_over.any?
        "#{[*result_lines(draw), *left_over].join("\n")}\n"
      end

      def result_lines(draw) = draw.results.map { |name, prize| "#{name} -> #{prize}" }
      def animate(draw) = @output.animate(draw.board, (1..draw.results.size).zip(result_lines(draw)).to_h)

      def fitting_picture(draw)
        return if @options[:quiet]
        return @output.picture(draw) if draw.board? ? @output.file? || fits?(draw) : @output.hide?

        @console.tell(why_no_picture(draw))
        nil
      end

      def why_no_picture(draw)
        return @console.worded(:results_without_board) unless draw.board?

        @console.worded(:board_too_wide, columns: @output.columns, has_seed: @has_seed)
      end

      # The first test spares building a board that nobody will see.
      def fits?(draw)
        columns = @output.columns
        draw.width <= columns && draw.text_size(hide: @output.hide?, columns:)[:columns] <= columns
      end
    end
  end
end
