# frozen_string_literal: true

require "psych"
require "stringio"
require_relative "text_file"

module Amidakuji
  # Reads YAML as plain data: no objects, no aliases, a bounded depth, and no key given twice.
  # Unlike +safe_load+, it leaves a label such as +no+, <tt>1:30</tt> or +007+ as it was typed.
  class YamlReader < Psych::Handler
    # :stopdoc:
    DEPTH = 8
    # libyaml compares each %TAG with every earlier one.
    MOST_TAG_DIRECTIVES = 1000
    # A longer number can only be a label.
    INTEGER = /\A(?:0|-?[1-9]\d{0,37})\z/u
    NULLS = ["", "~", "null"].freeze
    CONSTANTS = { "true" => true, "false" => false, "null" => nil, "~" => nil, "" => nil }.freeze
    TEXT_TAG = "tag:yaml.org,2002:str"
    # :startdoc:

    # The plain data in +text+. In a +typed+ one, which a program wrote, only +true+, +false+ and
    # +null+ without quotes, in any case, are more than text.
    def self.read(text, typed: false)
      new(typed).tap { |reader| reader.parse(text) }.document
    rescue Psych::SyntaxError => e
      problem = "#{e.problem} #{e.context}".strip
      hint = TextFile.hint(text, /(?:^|:) {0,200}[\u00A0\u3000]/u, "a no-break or full-width space")
      raise ParseError, "line #{e.line}, column #{e.column}: is not valid YAML: #{problem}#{hint}"
    end

    def initialize(typed) # :nodoc:
      super()
      @typed = typed
      @open = [[]]
    end

    # Reads +text+ into #document.
    #
    # Psych swallows an exception that arrives during one of its callbacks. So it gets a thread of
    # its own, which no signal or Timeout reaches, and which ends when its input is closed.
    def parse(text)
      check_directives(text)
      input = StringIO.new(text, "r")
      failure = Thread.new { failure_of { Psych::Parser.new(self).parse(input) } }.value
      failure ? raise(failure) : self
    ensure
      input&.close
    end

    # The one document that was read.
    def document
      documents = @open.first.reject { |document| document == "" }
      documents.size > 1 ? raise(ParseError, "has #{documents.size} YAML documents, but it must be one") : documents[0]
    end

    # :stopdoc:
    def event_location(line, _column, _end_line, _end_column) = @line = line + 1
    def alias(_anchor) = refuse("YAML aliases are not allowed: write the value out")
    def start_sequence(_anchor, tag, _implicit, _style) = enter(tag)
    def start_mapping(_anchor, tag, _implicit, _style) = enter(tag)
    def end_sequence = add(@open.pop)

    def end_mapping
      pairs = @open.pop.each_slice(2).map { |key, value| [key.to_s, !@typed && NULLS.include?(value) ? nil : value] }
      repeated, = pairs.map(&:first).tally.find { |_, count| count > 1 }
      repeated ? raise(ParseError, "the key #{repeated[0, 40].inspect} is given twice") : add(pairs.to_h)
    end

    # Psych writes the label << with the tag for text.
    def scalar(value, _anchor, tag, plain, _quoted, _style)
      refuse_tag(tag) unless tag == TEXT_TAG
      add(plain ? unquoted(value) : value)
    end

    private

    def unquoted(value)
      return value.to_i if value.ascii_only? && value.match?(INTEGER)

      @typed ? CONSTANTS.fetch(value.downcase(:ascii), value) : value
    end

    def check_directives(text)
      return if text.enum_for(:scan, "%TAG").first(MOST_TAG_DIRECTIVES).size < MOST_TAG_DIRECTIVES

      raise ParseError, "has #{MOST_TAG_DIRECTIVES} or more %TAG directives, but a board needs none"
    end

    # Raised in its thread, it would be printed, and could abort the process.
    def failure_of
      yield
      nil
    rescue StandardError, NoMemoryError => e
      e
    end

    def add(value) = @open.last << value

    def enter(tag)
      refuse_tag(tag)
      refuse("this is nested more than #{DEPTH} deep") if @open.size > DEPTH
      @open << []
    end

    def refuse_tag(tag) = tag && refuse("the YAML tag #{tag[0, 40].inspect} is not allowed")
    def refuse(problem) = raise(ParseError, "line #{@line}: #{problem}")
  end
end
