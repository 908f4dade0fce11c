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
        console.puts(check.checked.map { |sentence| "Checked: #{sentence}" } + check.terms +
                     check.unchecked.map { |sentence| "Not checked: #{sentence}" })
      end
    end
  end
end
