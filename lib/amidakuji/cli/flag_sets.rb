# frozen_string_literal: true

module Amidakuji
  module CLI
    # The flags that several commands share, and how a flag is written.
    module Flags
      BOARD = %i[width height lines encoding].freeze
      NAMES_FILE = %i[names_file sheet column where unique heading as_typed encoding].freeze
      LISTS = [:names, :numbers, *NAMES_FILE, :prizes, :prizes_file, :prize_sheet, :prize_column, :count_column,
               :teams, :team_size, :seats, :seats_file, :seats_sheet, :exchange, :blank, :title].freeze
      RULES = %i[apart apart_column together together_column balance_column rating_column rating_gap
                 never only never_column only_column avoid circle reserves
                 weight_column note_column after earlier_rules absent absent_file once sampling private].freeze
      PICTURE = %i[format output hide lang].freeze
      RESULTS = [*PICTURE, :quiet, :animate, :color, :by_prize, :history, :keep_columns, :slips,
                 :view, :record, :disclose].freeze

      class << self
        def long(name) = "--#{name.to_s.tr("_", "-")}"

        # As OptionParser takes it.
        def syntax(name)
          flag = ALL.fetch(name)
          return "--[no-]#{name}" if flag.type == :toggle

          [long(name), flag.placeholder].compact.join(" ")
        end

        def known?(argument)
          word = argument.partition("=").first
          ALL.any? { |name, flag| [long(name), "--no-#{name}", flag.short].include?(word) }
        end
      end
    end
  end
end
