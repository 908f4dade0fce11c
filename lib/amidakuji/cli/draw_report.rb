# frozen_string_literal: true

module Amidakuji
  module CLI
    # Prints a draw, in the format that was asked for.
    class DrawReport
      # +repeat_with+ says what gives the same draw again, such as "the same --seed".
      def initialize(options, console, output, repeat_with: nil)
        options.at_most_one_of(:hide, :quiet, :animate)
        @options = options
        @console = console
        @output = output
        @repeat_with = repeat_with
      end

      # +facts+ are what someone needs to check the draw, such as its seed, by their JSON keys.
      def print(draw, facts)
        return @output.data(draw.as_json.merge(facts).except(*("board" if @options[:quiet]))) if @output.data?
        return print_text(draw, facts) if @output.text? && !@output.hide?

        @output.write(@output.text? ? fitting_picture(draw).to_s : @output.picture(draw, start: :all))
        @console.tell(*fact_lines(facts))
      end

      private

      def print_text(draw, facts)
        results = draw.results.map { |name, prize| "#{name} -> #{prize}" }
        @output.animate(draw.board, (1..results.size).zip(results).to_h) if @options[:animate] && draw.board?
        results << "Left over: #{draw.left_over.join(", ")}" if draw.left_over.any?
        paragraphs = [results, fact_lines(facts)].map { |lines| "#{lines.join("\n")}\n" }
        @output.write([*fitting_picture(draw), *paragraphs].join("\n"))
      end

      def fitting_picture(draw)
        return if @options[:quiet]
        return @output.picture(draw) if @output.file? || fits?(draw)

        @console.tell("The board is too wide for #{@output.columns} columns. For its picture, run this again",
                      "with #{[*@repeat_with, "-o draw.html or -o draw.svg"].join(" and ")}.")
        nil
      end

      # The first test spares building a board that nobody will see.
      def fits?(draw)
        columns = @output.columns
        draw.width <= columns && draw.text_size(hide: @output.hide?, columns:)[:columns] <= columns
      end

      def fact_lines(facts)
        facts.map { |key, value| "#{key.capitalize}: #{value == [] ? "(none)" : Array(value).join(", ")}" }
      end
    end
  end
end
