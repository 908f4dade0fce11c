# frozen_string_literal: true

require_relative "../board"
require_relative "console"
require_relative "errors"
require_relative "flags"

module Amidakuji
  # Most runs need neither of these.
  module CLI
    autoload :Animation, File.join(__dir__, "animation")
    autoload :SafeFile, File.join(__dir__, "safe_file")

    # Where a command's result goes, and in which format.
    class Output
      DATA_FORMATS = %i[json yaml].freeze
      FORMATS = (Board::FORMATS + DATA_FORMATS).freeze
      TABLE_FORMATS = %i[csv xlsx].freeze
      DRAW_FORMATS = [*FORMATS, *TABLE_FORMATS, :ics].freeze
      # Any other ending is the name of its format.
      ENDINGS = { "" => :ascii, "txt" => :ascii, "yml" => :yaml, "htm" => :html }.freeze

      attr_reader :format

      def initialize(options, console, formats:, inputs:)
        @options = options
        @console = console
        @path = options[:output] unless options[:output] == "-"
        @format = choose_format(formats)
        check_flags
        check_terminal
        check_replaceable(inputs.map { |input| console.source(input) }) if file?
      end

      def text? = %i[ascii unicode].include?(format)
      def data? = DATA_FORMATS.include?(format)
      def table? = TABLE_FORMATS.include?(format)
      def calendar? = format == :ics
      def file? = !@path.nil?
      def own_file? = file? && !stream && SafeFile.regular?(@path)
      def private_by_name? = data? && own_file? && Native::FileText.private_by_name?(@path.scrub)

      # Whether it goes to a file, by -o or by the shell's >.
      def saved? = own_file? || (IO === stream && stream.stat.file?)

      def hide? = @options.fetch(:hide, false)
      def color? = @options.fetch(:color) { !file? && @console.color? }
      def columns = file? ? Console::DEFAULT_COLUMNS : @console.columns

      # The keywords for +render+ and +frames+.
      def style = { format:, color: color?, columns: }

      # A draw has a title of its own.
      def picture(subject, **keywords)
        keywords.update(Board === subject ? @options.slice(:title) : @options.slice(:disclose, :view))
        subject.render(hide: hide?, lang: @options[:lang], **style, **keywords)
      end

      # +results+ has the text to show for each start. Only a terminal gets an animation.
      def animate(board, results)
        Animation.new(board, style, @console).play(results) if !file? && @console.terminal?
      end

      # Writes a board alone, in whichever format was chosen.
      def board(board, more_keys = {})
        data? ? data(board.as_json.merge(more_keys)) : write(picture(board))
      end

      def data(hash, private: false)
        write(format == :json ? DataWriter.json(hash) : DataWriter.yaml(hash), private:)
      end

      # Writes a String, or each one of several.
      def write(parts, private: false)
        parts = [parts] if String === parts
        return write_file(parts, private) unless stream

        stream.binmode if binary? || calendar?
        parts.each { |part| stream.write(part) }
        stream.flush
      end

      private

      def stream = file? ? [@console.output, @console.errors].find { |io| same_file?(io) } : @console.output

      def write_file(parts, private)
        kept = SafeFile.replace_keeping(@path, parts, mode: (SafeFile::PRIVATE if private))
        @console.tell(@console.worded(:record_kept, path: @path, kept:)) if kept
      end

      def choose_format(formats)
        ending = File.extname(@path || "").delete_prefix(".").downcase
        chosen = @options[:format]&.downcase&.to_sym || ENDINGS.fetch(ending, ending.to_sym)
        return chosen if formats.include?(chosen)

        formats = formats.map(&:name)
        raise UsageError.of(:unknown_format, format: @options[:format].inspect, formats:) if @options[:format]

        raise UsageError.of(:unknown_ending, path: @path, formats:)
      end

      def binary? = %i[png pdf xlsx].include?(format)

      def check_flags
        fitting_flags.each do |name, fits|
          next if fits || @options[name].nil?

          raise UsageError.of(:flag_and_format, flag: @options.typed(name), format: format.name)
        end
      end

      # Whether each flag that depends on the format fits this one. JSON and YAML are the record.
      def fitting_flags
        is_picture = !data? && !table? && !calendar?
        { hide: is_picture, quiet: text? || !is_picture, steps: text?, animate: text?, keep_columns: table?,
          for: calendar?, by_prize: !calendar?, record: format == :html || (data? && @options[:record]) }
      end

      def check_terminal
        return unless binary? && !file? && @console.output.tty?

        raise UsageError.of(:binary_on_terminal, format: format.name.upcase)
      end

      # A record may be replaced, since it is kept.
      def check_replaceable(sources)
        held = SafeFile.holds(@path)
        is_an_input = File.file?(@path) && sources.any? { |source| same_file?(source) }
        raise UsageError.of(:is_an_input, path: @path) if is_an_input && held != :record
        raise UsageError.of(:holds_a_secret, path: @path) if held == :secret
      end

      def same_file?(other) = (String === other || IO === other) && File.identical?(other, @path)
    end
  end
end
