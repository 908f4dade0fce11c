# frozen_string_literal: true

module Amidakuji
  module CLI
    # For a command that prints a draw.
    module DrawReport
      private

      def check_report_flags
        at_most_one_of(:hide, :quiet, :animate)
        output
      end

      # `facts` are what someone needs to check the draw, such as its seed, by their JSON keys.
      def report(draw, facts)
        return output.data(draw.as_json.merge(facts).except(*("board" if options[:quiet]))) if output.data?
        return report_text(draw, facts) if output.text?

        output.write(output.picture(draw, start: :all))
        $stderr.puts fact_lines(facts)
      end

      def report_text(draw, facts)
        results = draw.results.map { |name, prize| "#{name} -> #{prize}" }
        animate(draw, results) if output.animate?
        results << "Left over: #{draw.left_over.join(", ")}" if draw.left_over.any?
        sections = [fitting_picture(draw), *([results, fact_lines(facts)].map { _1.join("\n") } unless output.hide?)]
        output.write("#{sections.compact.map(&:chomp).join("\n\n")}\n")
        $stderr.puts fact_lines(facts) if output.hide? && facts.any?
      end

      def animate(draw, results)
        Animation.new(draw.board, output.style).play(results.each.with_index(1).to_h { |text, start| [start, text] })
      end

      def fitting_picture(draw)
        return if options[:quiet]

        picture = output.picture(draw)
        return picture if output.file? || Terminal.wide_enough_for?(picture)

        $stderr.puts "The board is too wide for #{Terminal.columns} columns. For its picture, run this again",
                     "with #{"the same --seed and " if self.class::FLAGS.include?(:seed)}-o draw.html or -o draw.svg."
      end

      def fact_lines(facts)
        facts.map { |key, value| "#{key.capitalize}: #{value == [] ? "(none)" : Array(value).join(", ")}" }
      end
    end
  end
end
