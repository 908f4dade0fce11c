# frozen_string_literal: true

require_relative "errors"

module Amidakuji # :nodoc:
  # Loading JSON takes longer than the command line takes to solve a picture.
  autoload :DataWriter, File.join(__dir__, "files/data_writer")

  # What boards and draws share. Each holds one native object, stays frozen through +dup+ and
  # Marshal, and writes JSON and YAML. A class provides +to_h+, +json_fields+ and the two methods
  # of Marshal.
  module Value
    # The gem's own way to make a value.
    module ClassMethods # :nodoc:
      def from_native(native) = allocate.hold(native)
    end

    def self.included(base) = base.extend(ClassMethods) # :nodoc:

    # Whether the two have the same content.
    def eql?(other) = self == other

    # The content, for pattern matching.
    def deconstruct_keys(_keys) = to_h

    # The content as plain data. It takes +only:+ and +except:+, as Rails passes them.
    def as_json(options = nil, *)
      only, except = Hash === options ? options.values_at(:only, :except) : nil
      DataWriter.without(only ? DataWriter.only(json_fields, only) : json_fields, except)
    end

    # #as_json as a String of JSON.
    def to_json(options = nil, *others)
      data = as_json(options)
      DataWriter.compact_json(data, Hash === options ? options.except(:only, :except) : options, *others)
    end

    # #as_json as a String of YAML.
    def to_yaml(*) = "---\n#{DataWriter.yaml(as_json)}"

    # Psych calls this for a value inside another object.
    def encode_with(coder) = coder.represent_map(nil, as_json)

    # Finishes making a value. Any other is frozen, and so refuses this.
    def hold(native) # :nodoc:
      @native = native
      freeze
    end

    protected

    def native = @native || raise(TypeError, "this #{self.class} is uninitialized")

    private

    def initialize_copy(_original) = freeze

    def refuse_dump = raise(ParseError, "this dump of #{self.class} is damaged, or comes from a newer amidakuji")

    def describe = @native ? "#<#{self.class} #{yield}>" : "#<#{self.class} uninitialized>"
  end
  private_constant :Value
end
