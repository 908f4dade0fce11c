# frozen_string_literal: true

require_relative "draw_facts"
require_relative "draw_source"
require_relative "report_flags"

module Amidakuji
  module CLI
    # Prints a draw, in the format that was asked for.
    class DrawReport
      # With +has_seed+, it takes the same --seed to get this draw again. +source+ has the names' table.
      def initialize(options, console, output, source: DrawSource.new(options, console), has_seed: false)
        @options = options
        @console = console
        @output = output
        @source = source
        @has_seed = has_seed
        @flags = ReportFlags.new(options, output)
        @flags.check(is_stored: !has_seed)
      end

      # The facts that someone needs to check the draw, such as its seed, go to standard error when
      # the output has no place for them. +more_facts+ follow those.
      def print(draw, more_facts = [])
        draw = draw.as_private if @output.private_by_name?
        @flags.check_fit(draw)
        check_stays_private(draw)
        @console.tell(*draw.remarks(secret: secret?(draw) || @output.hide?, lang: @console.lang))
        return print_calendar(draw, more_facts) if @output.calendar?
        return print_history(draw, more_facts) if @flags.history?
        return print_record(draw) if @output.data?

        @output.text? && !@output.hide? ? print_text(draw, more_facts) : print_apart(draw, facts_of(draw) + more_facts)
      end

      # Whether nothing may be said of the results.
      def secret?(draw) = draw.private? && !disclose?

      private

      def disclose? = @options.fetch(:disclose, false)
      def by_prize? = @options.fetch(:by_prize, false)
      def wants_board? = !by_prize? && !@output.table?

      def check_stays_private(draw)
        raise UsageError.of(:private_draw) if secret?(draw) && !(@output.data? && @output.own_file?)
      end

      def print_apart(draw, facts)
        @output.write(without_facts(draw))
        @console.tell(why_no_picture(draw)) if wants_board? && !draw.board? && !draw.seats?
        @console.tell(*facts)
      end

      def print_calendar(draw, more_facts)
        @output.write(draw.to_ics(for: @options[:for], lang: @console.lang, disclose: disclose?))
        @console.tell(*facts_of(draw), *more_facts)
      end

      # Beside a record in a file, it goes to the screen.
      def print_history(draw, more_facts)
        keywords = { by_prize: by_prize?, lang: @console.lang, disclose: disclose? }
        unless @output.data?
          @output.write(draw.render_history(format: @output.format, **keywords))
          return @console.tell(*facts_of(draw), *more_facts)
        end

        print_record(draw)
        @console.print(draw.render_history(**keywords)) if @output.own_file? && !secret?(draw)
      end

      def print_record(draw)
        @output.data(draw.record(board: !@options[:quiet], by_prize: by_prize?), private: draw.private?)
      end

      def facts_of(draw, seed: shows_seed?)
        DrawFacts.of(draw, hide: @output.hide?, date: shows_date?, seed:, lang: @console.lang)
      end

      # Pictures and a history have their dates in them.
      def shows_date? = @output.text? && !@flags.history?

      # A hidden draw whose new seed was never told could not be uncovered.
      def shows_seed? = !@output.hide? || (@has_seed && !@options[:seed])

      def without_facts(draw)
        return table(draw) if @output.table?
        return fitting_picture(draw).to_s if @output.text?

        @output.picture(draw, start: :all, by_prize: by_prize?, record: @options[:record])
      end

      def table(draw)
        keywords = { by_prize: by_prize?, disclose: disclose?, lang: @console.lang, view: @options[:view],
                     **kept_columns(draw) }
        @output.format == :csv ? draw.to_csv(**keywords) : draw.to_xlsx(**keywords)
      end

      def kept_columns(draw)
        wanted = @options[:keep_columns] or return {}
        { roster: @source.roster(draw), keep_columns: (wanted unless wanted == "all") }
      end

      # A file is passed on, and with the seed anyone could try rules until they fit the results.
      def print_text(draw, more_facts)
        keeps_seed_out = draw.private_rules? && @output.saved?
        facts = facts_of(draw, seed: !keeps_seed_out) + more_facts
        animate(draw) if @options[:animate] && draw.board?
        paragraphs = by_prize? ? [@output.picture(draw, by_prize: true)] : [*heading(draw), everyone(draw)]
        @output.write([*paragraphs, *("#{facts.join("\n")}\n" if facts.any?)].join("\n"))
        @console.tell("Seed: #{draw.seed}") if keeps_seed_out
      end

      def heading(draw) = fitting_picture(draw) || (draw.title && "#{draw.title}\n")

      def everyone(draw)
        left_over = "Left over: #{draw.left_over.join(", ")}" if draw.left_over.any?
        "#{[*result_lines(draw), *left_over].join("\n")}\n"
      end

      def result_lines(draw) = draw.results_told_apart.map { |name, prize| "#{name} -> #{prize}" }
      def animate(draw) = @output.animate(draw.board, (1..draw.results.size).zip(result_lines(draw)).to_h)

      def fitting_picture(draw)
        return if @options[:quiet]
        return @output.picture(draw) if draw.seats? && !@output.hide?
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
