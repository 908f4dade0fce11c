# frozen_string_literal: true

require_relative "files/text_file"
require_relative "native"

module Amidakuji
  # The names in a table that a spreadsheet saved, or in a plain list. A table that could be read
  # in two ways raises ParseError, with its columns listed.
  class Roster
    class << self
      # Reads a path or an IO. A file is a table if it ends in .csv or .tsv, has tabs or a usual
      # heading, or a column is named. The other keywords are those of ::parse.
      def load(path, encoding: nil, **options)
        table = TextFile.name_of(path).downcase.end_with?(".csv", ".tsv")
        TextFile.read(path, encoding:) { |text| new(text, table:, **options) }
      end

      # Reads a String. One of several lines is a table, unless <tt>table: false</tt> says otherwise.
      #
      # column::  the names' column, by heading or number from 1. Several are joined by a space
      # where::   the rows to keep, as a Hash, or as Strings such as "Status=going" and "Role!=staff"
      # unique::  if true, equal names count once
      # heading:: whether the first row is a heading, where nothing else says so
      # also::    other columns that will be asked for, whose headings help to find the heading row
      # prizes::  if true, it holds prizes, which may have counts
      def parse(text, encoding: nil, table: true, **options) = new(TextFile.decode(text, encoding), table:, **options)

      private :new
    end

    def initialize(text, table:, column: nil, where: nil, unique: false, heading: nil, also: nil, prizes: false) # rubocop:disable Metrics/ParameterLists
      where = where.map { |wanted, value| "#{wanted}=#{value}" } if Hash === where
      @native = Native::Roster.new(text, { table:, column: columns(column), where: columns(where), unique:, heading:,
                                           also: columns(also), prizes: })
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

    # For each name, its cell in the column of that heading or number.
    def column(heading) = @native.column(as_text(heading))

    # The names that share each value of a column, where two or more do. It fits +apart:+.
    def groups(heading)
      people = names
      cells = column(heading)
      shared = @native.groups(as_text(heading)).reject { |group| group.one? || cells[group.first].empty? }
      shared.map { |group| group.map { |person| people[person] } }
    end

    # For each name, a number that stands for its value in a column. It fits +balance:+, and keeps
    # the values themselves out of the draw's record.
    def categories(heading)
      numbered = @native.groups(as_text(heading)).each.with_index(1)
      numbered.with_object([]) { |(group, number), all| group.each { |person| all[person] = number.to_s } }
    end

    # A message for each sign that the text was not read as it was meant.
    def notices(lang: nil) = @native.notices(lang)

    private

    def columns(value) = (Array === value ? [].concat(value) : [value].compact).map { |item| as_text(item) }
    def as_text(column) = Integer === column || Symbol === column ? column.to_s : column
  end
end
