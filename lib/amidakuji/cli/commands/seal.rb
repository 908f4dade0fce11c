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
      FLAGS = Flags.join(Flags::TERMS, { "Output" => %i[output lang] })

      private

      def run
        path = options.fetch(:output, "-")
        raise WrongArguments.of(:seal_needs_file) if path == "-"

        sealed = DrawSource.new(options, console).seal
        console.tell console.worded(:searched) if sealed.to_h.key?(:sampling)
        keep(sealed.as_json, path, sealed.fingerprint)
      end

      def keep(file, path, fingerprint)
        SafeFile.create_secret(path, DataWriter.json(file))
        console.puts "Fingerprint: #{fingerprint}"
        console.flush
        console.tell console.worded(file.dig("series", "ids") ? :after_sealing_ids : :after_sealing)
      end
    end
  end
end
