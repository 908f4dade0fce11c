# frozen_string_literal: true

require_relative "../../sealed_draw"
require_relative "../command"
require_relative "../draw_report"

module Amidakuji
  module CLI
    # amidakuji reveal
    class RevealCommand < Command
      USAGE = "reveal FILE [WORD...] [--fingerprint HEX] [OPTIONS]"
      SUMMARY = "Hold a sealed draw with the participants' words, or check one."
      EXAMPLES = ["reveal sealed.json apple river seven", "reveal sealed.json apple river seven --animate"].freeze
      FLAGS = [:fingerprint, *Flags::RESULTS].freeze

      private

      def inputs = options.arguments.first(1)

      def run
        report = DrawReport.new(options, console, output)
        path, *words = options.arguments
        sealed = read(path || raise(WrongArguments, "FILE is missing"))
        draw = sealed.reveal(words:)
        console.tell "Warning: with no words, the organiser could have known the result." if words.empty?
        facts = { "fingerprint" => sealed.fingerprint, "words" => words.sort }
        report.print(draw, output.hide? ? facts : facts.merge("seed" => draw.seed))
      end

      def read(path)
        sealed = TextFile.read(console.source(path)) { |text| SealedDraw.parse(text) }
        posted = options[:fingerprint]
        return sealed if posted.nil? || sealed.fingerprint?(posted)

        raise Mismatch, "the fingerprint does not match: #{path} has #{sealed.fingerprint}, not #{posted}"
      rescue DrawError => e
        # No such draw can have been sealed, so the file was changed.
        raise options[:fingerprint] ? Mismatch.new("the fingerprint does not match: #{e.message}") : e
      end
    end
  end
end
