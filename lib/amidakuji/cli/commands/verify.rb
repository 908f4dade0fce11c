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
      FLAGS = { "Options" => %i[fingerprint words disclose lang] }.freeze

      private

      def run
        options.at_most_arguments(1)
        path = options.arguments.first or raise WrongArguments.of(:missing_argument, name: "RECORD")
        given = { **options.slice(:fingerprint, :words, :disclose), lang: options[:lang] }
        check = console.read(path) { |text| Amidakuji.verify(text, **given) }
        raise Mismatch.of(:record_does_not_hold, differences: check.differences) if check.differences.any?
        raise UsageError.of(:cannot_tell, doubts: check.doubts) if check.doubts.any?

        report(check)
      end

      def report(check)
        console.puts(check.checked.map { |sentence| console.worded(:checked, sentence:) } + check.terms +
                     check.unchecked.map { |sentence| console.worded(:not_checked, sentence:) })
      end
    end
  end
end
