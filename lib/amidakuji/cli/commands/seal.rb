# frozen_string_literal: true

require_relative "../../sealed_draw"
require_relative "../list_input"

module Amidakuji
  module CLI
    # amidakuji seal
    class SealCommand < Command
      include ListInput

      USAGE = "seal --names LIST [--prizes LIST | --teams N | --exchange] -o FILE"
      SUMMARY = "Fix a draw in a file, so that it cannot be rolled again unnoticed."
      EXAMPLES = ["seal --names Ann,Bo,Cy --prizes cake -o sealed.json"].freeze
      FLAGS = [*Flags::LISTS, :output].freeze

      private

      def run
        path = options.fetch(:output, "-")
        refuse("-o FILE is missing: a sealed draw is kept in a file") if path == "-"
        sealed = SealedDraw.new(**lottery)
        SafeFile.create_secret(path, Document.json(sealed.as_json))
        puts "Fingerprint: #{sealed.fingerprint}"
        $stdout.flush
        $stderr.puts "Post the fingerprint now, and keep the file to yourself. When everyone has",
                     "given a word, run amidakuji reveal FILE WORD..., and share the file."
      end
    end
  end
end
