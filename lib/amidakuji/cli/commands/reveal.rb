# frozen_string_literal: true

require_relative "../../sealed_draw"
require_relative "../command"
require_relative "../draw_report"
require_relative "../slips"

module Amidakuji
  module CLI
    # amidakuji reveal
    class RevealCommand < Command
      USAGE = "reveal FILE [WORD...] [--fingerprint HEX] [OPTIONS]"
      SUMMARY = "Hold a sealed draw with the participants' words, or check one."
      EXAMPLES = ["reveal sealed.json apple river seven", "reveal sealed.json apple river seven -o record.json"].freeze
      FLAGS = Flags.join({ "Checking" => %i[fingerprint] }, Flags::RESULTS, Flags::KEPT_TABLE)
      FORMATS = Output::DRAW_FORMATS

      private

      def inputs = [*options.arguments.first(1), *options[:names_file]]

      def run
        report = options[:slips] ? Slips.new(options, console) : DrawReport.new(options, console, output)
        path, *words = options.arguments
        sealed = read(path || raise(WrongArguments.of(:missing_argument, name: "FILE")))
        draw = console.waiting { sealed.reveal(words:) }
        warn_about(draw)
        report.print(draw, sealed.version > 1 ? ["Check: #{check_command(path, draw)}"] : [])
      end

      def warn_about(draw)
        console.tell console.worded(:revealed_without_words) if draw.words.empty?
        console.tell console.worded(:words_of_version_one) if draw.shown_words != draw.words
      end

      def check_command(path, draw)
        file = path == "-" ? "sealed.json" : File.basename(path)
        arguments = [file, *draw.words].map { |word| quoted(word) }
        flags = ["--fingerprint #{draw.fingerprint}", *("--disclose" if draw.private?)]
        ["amidakuji reveal", *flags, *("--" if arguments.any?(/\A'?-/)), *arguments].join(" ")
      end

      # Shellwords would put a backslash before every Japanese letter.
      def quoted(word) = word.match?(/\A[[:alnum:]_.-]+\z/) ? word : "'#{word.gsub("'") { "'\\''" }}'"

      def read(path)
        sealed = console.read(path) { |text| SealedDraw.parse(text) }
        posted = options[:fingerprint]
        return sealed if posted.nil? || sealed.fingerprint?(posted)
        raise UsageError.of(:unclear_fingerprint) unless sealed.other_fingerprint?(posted)

        raise Mismatch.of(:fingerprint_differs, path:, own: sealed.fingerprint, posted:)
      rescue DrawError => e
        # No such draw can have been sealed, so the file was changed.
        raise options[:fingerprint] ? Mismatch.of(:fingerprint_impossible, cause: e.details) : e
      end
    end
  end
end
