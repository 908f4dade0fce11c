# frozen_string_literal: true

require_relative "../../sealed_draw"
require_relative "../command"
require_relative "../draw_source"

module Amidakuji
  module CLI
    # amidakuji seal
    class SealCommand < Command
      USAGE = "seal --names LIST [--prizes LIST | --teams N | --exchange] -o FILE"
      SUMMARY = "Fix a draw in a file, so that it cannot be rolled again unnoticed."
      EXAMPLES = ["seal --names Ann,Bo,Cy --prizes cake -o sealed.json"].freeze
      FLAGS = [*Flags::LISTS, :output].freeze

      private

      def run
        path = options.fetch(:output, "-")
        raise WrongArguments, "-o FILE is missing: a sealed draw is kept in a file" if path == "-"

        source = DrawSource.new(options, console)
        sealed = SealedDraw.new(**source.keywords)
        source.tell_what_is_avoided(sealed.to_h) if options[:avoid]
        SafeFile.create_secret(path, DataWriter.json(sealed.as_json))
        console.puts "Fingerprint: #{sealed.fingerprint}"
        console.flush
        console.tell "Post the fingerprint now, and keep the file to yourself. When everyone has",
                     "given a word, run amidakuji reveal FILE WORD..., and share the file."
      end
    end
  end
end
