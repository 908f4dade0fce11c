# frozen_string_literal: true

require "psych"
require_relative "text_file"

module Amidakuji
  # Reads YAML as plain data: no objects, no aliases, a bounded depth, and no key given twice.
  # Unlike `safe_load`, it leaves a label such as `no`, `1:30` or `007` as it was typed.
  class YamlReader < Psych::Handler
    DEPTH = 8
    INTEGER = /\A(?:0|-?[1-9]\d*)\z/u
    NULLS = ["", "~", "null"].freeze

    def self.read(text)
      reader = new
      reader.parse(text) ? reader.document : read(text)
    rescue Psych::SyntaxError => e
      problem = "#{e.problem} #{e.context}".strip
      hint = TextFile.hint(text, /(?:^|:) *+[\u00A0\u3000]/u, "a no-break or full-width space")
      raise ParseError, "line #{e.line}, column #{e.column}: is not valid YAML: #{problem}#{hint}"
    end

    def initialize
      super
      @open = [[]]
      @caller_defers_interrupts = Thread.pending_interrupt?
    end

    # Psych loses an exception that arrives during `event_location`. So Timeout and Ctrl-C are held
    # back, and parsing ends early, with nil, to let them through.
    def parse(text)
      Thread.handle_interrupt(Object => :never) { catch(self) { Psych::Parser.new(self).parse(text) } }
    end

    def document
      documents = @open.first.reject { |document| document == "" }
      documents.size > 1 ? raise(ParseError, "has #{documents.size} YAML documents, but a board is one") : documents[0]
    end

    def event_location(line, *) = @line = line + 1
    def alias(_anchor) = refuse("YAML aliases are not allowed: write the value out")
    def start_sequence(_anchor, tag, *) = enter(tag)
    def start_mapping(_anchor, tag, *) = enter(tag)
    def end_sequence = add(@open.pop)

    def end_mapping
      pairs = @open.pop.each_slice(2).map { |key, value| [key.to_s, NULLS.include?(value) ? nil : value] }
      repeated, = pairs.map(&:first).tally.find { |_, count| count > 1 }
      repeated ? raise(ParseError, "the key #{repeated[0, 40].inspect} is given twice") : add(pairs.to_h)
    end

    def scalar(value, _anchor, tag, plain, *)
      refuse_tag(tag)
      add(plain && value.ascii_only? && value.match?(INTEGER) ? value.to_i : value)
    end

    private

    def add(value)
      throw self if Thread.pending_interrupt? && !@caller_defers_interrupts
      @open.last << value
    end

    def enter(tag)
      refuse_tag(tag)
      refuse("this is nested more than #{DEPTH} deep") if @open.size > DEPTH
      @open << []
    end

    def refuse_tag(tag) = tag && refuse("the YAML tag #{tag[0, 40].inspect} is not allowed")
    def refuse(problem) = raise(ParseError, "line #{@line}: #{problem}")
  end
end
