# frozen_string_literal: true

require_relative "../../verification"
require_relative "../command"

module Amidakuji
  module CLI
    # amidakuji verify
    class VerifyCommand < Command
      USAGE = "verify RECORD [--fingerprint HEX] [--words TEXT]"
      SUMMARY = "Check that the results in a draw's JSON follow from the rest of it."
      EXAMPLES = ["verify record.json", "verify record.json --words 'apple river seven'"].freeze
      FLAGS = %i[fingerprint words].freeze

      private

      def run
        options.at_most_arguments(1)
        path = options.arguments.first or raise WrongArguments, "RECORD is missing"
        check = TextFile.read(console.source(path)) { |text| Amidakuji.verify(text, **options.slice(*FLAGS)) }
        raise Mismatch, ["the record does not hold.", *check.differences].join("\n") unless check.valid?

        report(check)
      end

      def report(check)
        console.puts(check.checked.map { |sentence| "Checked: #{sentence}" } + terms(check.draw) +
                     check.unchecked.map { |sentence| "Not checked: #{sentence}" })
      end

      # A rule or a name that is listed twice can favour someone, so the checker has to see them.
      def terms(draw)
        spec = draw.spec
        repeated = spec[:names].tally.select { |_, count| count > 1 }.keys
        [*("Title: #{draw.title}" if draw.title), *rules(spec).map { "Rule: #{_1}" },
         *("Listed more than once: #{repeated.join(", ")}" if repeated.any?)]
      end

      def rules(spec)
        [*spec[:apart].map { |group| "apart: #{group.join(", ")}" },
         *spec[:avoid].group_by(&:first).map { |name, pairs| "#{name} avoids #{pairs.map(&:last).join(", ")}" },
         *("one circle" if spec[:circle]), *("balance over #{spec[:balance].uniq.size} categories" if spec[:balance])]
      end
    end
  end
end
