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
        return report_text(draw, facts) if output.text? && !output.hide?

        output.write(output.text? ? fitting_picture(draw).to_s : output.picture(draw, start: :all))
        $stderr.print fact_lines(facts)
      end

      def report_text(draw, facts)
        results = draw.results.map { |name, prize| "#{name} -> #{prize}\n" }
        output.animate(draw.board, (1..results.size).zip(results.map(&:chomp)).to_h) if options[:animate]
        results << "Left over: #{draw.left_over.join(", ")}\n" if draw.left_over.any?
        output.write([fitting_picture(draw), results.join, fact_lines(facts)].compact.join("\n"))
      end

      def fitting_picture(draw)
        return if options[:quiet]

        picture = output.picture(draw)
        return picture if output.file? || Terminal.wide_enough_for?(picture)

        $stderr.puts "The board is too wide for #{Terminal.columns} columns. For its picture, run this again",
                     "with #{"the same --seed and " if self.class::FLAGS.include?(:seed)}-o draw.html or -o draw.svg."
      end

      def fact_lines(facts)
        facts.map { |key, value| "#{key.capitalize}: #{value == [] ? "(none)" : Array(value).join(", ")}\n" }.join
      end
    end
  end
end
