# frozen_string_literal: true

require_relative "files/text_file"
require_relative "native"

module Amidakuji
  # The names in a workbook (.xlsx, .xls or .ods), in CSV, or in a plain list. One that can
  # be read in two ways raises a ParseError with the code +:doubt+ and both readings.
  class Roster
    class << self
      # Reads a path or an IO. A file is a table if it ends in .csv or .tsv, has tabs or a known
      # heading, or a column is named. The other keywords are those of ::parse.
      def load(path, encoding: nil, **options)
        table = TextFile.name_of(path).downcase.end_with?(".csv", ".tsv")
        TextFile.read(path, encoding:, workbooks: true) { |text| new(text, table:, **options) }
      end

      # Reads a String. One of several lines is a table, unless <tt>table: false</tt> says otherwise.
      #
      # column::        the names' column, by heading or number from 1. Several are joined by a space
      # sheet::         that of a workbook, by name or number from 1. By default, the first visible one with cells
      # where::         the rows to keep: a Hash of each column's value or values, or Strings such as "Role!=staff"
      # unique::        if true, equal names count once. With other e-mail addresses, that is in doubt
      # id_column::     under +unique+, equal names with other values there are other people
      # heading::       whether the first row is a heading, where nothing else says so
      # other_columns:: those that will be asked for later, whose headings help to find the heading row
      # as_typed::      if true, bullets, titles, totals and what is struck out are entries like any other
      # tidy::          if true, what is in doubt is read the tidy way, and #notices says how
      # prizes::        if true, it holds prizes, which may have counts
      # count_column::  the column of those counts
      def parse(text, encoding: nil, table: true, **options)
        new(TextFile.decode_unless_workbook(text, encoding), table:, **options)
      end

      def from_native(native) = allocate.tap { _1.instance_variable_set(:@native, native) }.freeze # :nodoc:

      private :new
    end

    def initialize(text, table:, column: nil, where: nil, unique: false, heading: nil, # rubocop:disable Metrics/ParameterLists
                   other_columns: nil, prizes: false, count_column: nil, sheet: nil, as_typed: false, tidy: false,
                   id_column: nil)
      @native = Native::Roster.new(text, { table:, column:, where: filters(where), unique:, heading:, id_column:,
                                           other_columns:, prizes:, count_column:, sheet:, as_typed:, tidy: })
      freeze
    end

    # The names, in the order of their rows.
    def names = @native.names

    # The prizes, each as often as it counts.
    def prizes = counts.flat_map { |prize, count| [prize] * count }

    # Each <tt>[prize, count]</tt>.
    def counts = @native.counted

    # The headings of the columns that the names came from, or their numbers.
    def headings = @native.headings

    # The name of the sheet that was read, or nil.
    def sheet = @native.sheet

    # The names of all the workbook's sheets.
    def sheets = @native.sheets

    # For each name, its cell in the column of that heading or number.
    def column(heading) = @native.column(heading)

    # The names that share each value of a column, or if its cells all name people, each with those.
    # An empty cell, or one such as "none" or "N", makes no group. It fits +apart:+.
    def groups(heading)
      people = names
      @native.groups(heading).map { |group| people.values_at(*group) }
    end

    # For each name, a number that stands for its value in a column. It fits +balance:+, and keeps
    # the values themselves out of the draw's record.
    def categories(heading) = @native.categories(heading).map(&:to_s)

    # Messages about what was left out or tidied, and about names that are equal or look alike.
    def notices(lang: nil) = @native.notices(lang)

    private

    def filters(where)
      return where unless Hash === where

      where.flat_map { |wanted, values| (Array === values ? values : [values]).map { [wanted.to_s, _1.to_s] } }
    end
  end
end
