# frozen_string_literal: true

module Amidakuji
  module CLI
    # The flags that several commands share, and how a flag is written. A Hash has them under the headings of --help.
    module Flags
      BOARD = { "A board without a file" => %i[width height lines] }.freeze
      PICTURE = %i[format output hide lang].freeze
      # How the names' table is read.
      TABLE = %i[sheet column where unique heading as_typed tidy encoding].freeze

      # All that decides a draw, but for its seed.
      TERMS = {
        "Who takes part" => %i[names names_file numbers absent absent_file],
        "What they draw for (default: an order)" => %i[prizes prizes_file duties duties_file blank reserves teams
                                                       team_size seats seats_file exchange circle],
        "Reading lists and tables" => [*TABLE, :id_column, :prize_sheet, :prize_column, :count_column, :seats_sheet],
        "Rules" => %i[apart together only never avoid rating category],
        "Rules from the names' table" => %i[apart_column together_column only_column never_column balance_column
                                            rating_column rating_gap rating_by weight_column note_column],
        "A series" => %i[after earlier_rules forget once date every away],
        "The draw itself" => %i[title private sampling]
      }.freeze

      CHANGES = {
        "Changes, in their order" => %i[without with swap move],
        "For those who join, after --with" => %i[apart together only never note rating category]
      }.freeze

      RESULTS = {
        "What to show" => %i[by_prize history for quiet hide animate view disclose],
        "Output" => %i[format output slips keep_columns record lang color]
      }.freeze

      # A stored draw has only the names, so their other columns are read again.
      KEPT_TABLE = { "The table for --keep-columns" => [:names_file, *TABLE] }.freeze

      class << self
        # The flags of several Hashes, with those of one heading together.
        def join(*groups) = {}.merge(*groups) { |_heading, earlier, later| earlier + later }.freeze

        def long(name) = "--#{name.to_s.tr("_", "-")}"
        def negated(name) = long("no_#{name}")

        # As OptionParser takes it.
        def syntax(name)
          flag = ALL.fetch(name)
          flag.type == :toggle ? long("[no-]#{name}") : [long(name), *flag.placeholder].join(" ")
        end

        def known?(argument)
          word = argument.partition("=").first
          ALL.any? { |name, flag| [long(name), negated(name), flag.short].include?(word) }
        end
      end
    end
  end
end
