# frozen_string_literal: true

require_relative "terminal"

module Amidakuji
  # Most runs need none of these.
  module CLI
    autoload :Animation, File.join(__dir__, "animation")
    autoload :Document, File.join(__dir__, "document")
    autoload :SafeFile, File.join(__dir__, "safe_file")

    # Where a command's result goes, and in which format.
    class Output
      FORMATS = %i[ascii unicode json yaml svg html].freeze
      ENDINGS = { "" => :ascii, ".txt" => :ascii, ".json" => :json, ".yml" => :yaml, ".yaml" => :yaml,
                  ".svg" => :svg, ".html" => :html, ".htm" => :html }.freeze

      attr_reader :format

      def initialize(options, formats:, inputs:)
        @options = options
        @path = options[:output] unless options[:output] == "-"
        @format = choose_format(formats)
        check_flags
        read = @path && inputs.any? { |input| File.identical?(input, @path) }
        raise UsageError, "#{@path} is an input, and would be lost: write to another file" if read
      end

      def text? = %i[ascii unicode].include?(format)
      def data? = %i[json yaml].include?(format)
      def file? = !@path.nil?
      def hide? = @options.fetch(:hide, false)
      def color? = @options.fetch(:color) { !file? && Terminal.color? }

      # The keywords for `render` and `frames`.
      def style = { format:, color: color?, columns: file? ? Terminal::DEFAULT_SIZE.last : Terminal.columns }

      def picture(subject, start: nil) = subject.render(start:, hide: hide?, **style)

      # `results` has the text to show for each start. Only a terminal gets an animation.
      def animate(board, results)
        Animation.new(board, style).play(results) if !file? && Terminal.present?
      end

      # Writes a board alone, in whichever format was chosen.
      def board(board, more_keys = {})
        data? ? data(board.as_json.merge(more_keys)) : write(picture(board))
      end

      def data(hash) = write(format == :json ? Document.json(hash) : Document.yaml(hash))

      # Writes a String, or each one of several.
      def write(parts)
        parts = [parts] if String === parts
        return parts.each { |part| $stdout.write(part) } unless file?

        SafeFile.replace(@path) { |file| parts.each { |part| file.write(part) } }
      end

      private

      def choose_format(formats)
        chosen = @options[:format]&.downcase&.to_sym || ENDINGS[File.extname(@path || "").downcase]
        return chosen if formats.include?(chosen)

        given = @options[:format] ? "--format is #{@options[:format].inspect}" : "#{@path} has an unsuitable ending"
        raise UsageError, "#{given}, but the formats here are #{formats.join(", ")}"
      end

      def check_flags
        { hide: !data?, quiet: text? || data?, steps: text? }.each do |name, possible|
          raise UsageError, "--#{name} and the format #{format} conflict" if @options[name] && !possible
        end
      end
    end
  end
end
