# frozen_string_literal: true

module Amidakuji
  module CLI
    # Every flag, once. A command names those that it takes.
    module Flags
      # +type+ is :switch, :toggle (which --no- turns off), :text, :integer, or :texts (which may be repeated).
      Flag = Struct.new(:type, :placeholder, :help, :short)

      ALL = {
        width: Flag.new(:integer, "N", "The number of lines"),
        height: Flag.new(:integer, "N", "The number of rows"),
        lines: Flag.new(:text, "JSON", "The rungs as [line, row]: '[[1,3],[2,2]]'"),
        encoding: Flag.new(:text, "NAME", "Read files in a legacy encoding, such as cp932"),
        start: Flag.new(:text, "LINE", "Follow one start, by label or number"),
        goal: Flag.new(:text, "LINE", "Find who reaches a goal, by label or number"),
        all: Flag.new(:switch, nil, "Solve every start"),
        repeat: Flag.new(:integer, "N", "Stack the board N times"),
        steps: Flag.new(:switch, nil, "Show each step"),
        animate: Flag.new(:switch, nil, "Walk each path, on a terminal; Enter skips"),
        rungs: Flag.new(:integer, "N", "The number of rungs, each in a random gap"),
        seed: Flag.new(:text, "TEXT", "The same seed gives the same result"),
        names: Flag.new(:text, "LIST", "The people, split at commas or tabs"),
        names_file: Flag.new(:text, "FILE", "The people, one a line, as CSV or in a workbook; - is standard input"),
        numbers: Flag.new(:text, "A-B", "Numbered tickets as the names: 1-200, 001-200"),
        sheet: Flag.new(:text, "NAME|N", "The sheet of a workbook (default: the first with cells)"),
        column: Flag.new(:text, "COL[,COL]", "The names' column, by heading or number"),
        where: Flag.new(:texts, "COL=VALUE", "Keep only those rows; COL!=VALUE drops them"),
        unique: Flag.new(:switch, nil, "Equal names count once"),
        heading: Flag.new(:toggle, nil, "Whether the first row is a heading"),
        as_typed: Flag.new(:switch, nil, "Take each line or cell as it is, bullets and totals too"),
        prizes: Flag.new(:text, "LIST", "The prizes; win*2 counts twice"),
        prizes_file: Flag.new(:text, "FILE", "The prizes, one a line, or with counts as CSV or a workbook"),
        prize_sheet: Flag.new(:text, "NAME|N", "The prizes' sheet, where both lists are in workbooks"),
        prize_column: Flag.new(:text, "COL[,COL]", "The prizes' column, by heading or number"),
        count_column: Flag.new(:text, "COL", "The column that says how many there are of each"),
        teams: Flag.new(:text, "N|LIST", "Make N teams, or teams with these names"),
        team_size: Flag.new(:integer, "N", "Make the fewest teams of at most N"),
        exchange: Flag.new(:switch, nil, "Give everyone another person"),
        blank: Flag.new(:text, "TEXT", "What those without a prize get (default: -)"),
        title: Flag.new(:text, "TEXT", "A title, which every picture shows"),
        apart: Flag.new(:texts, "LIST", "These share no team, and do not draw each other"),
        apart_column: Flag.new(:text, "COL", "Keep apart those with the same value there"),
        together: Flag.new(:texts, "LIST", "These share a team"),
        together_column: Flag.new(:text, "COL", "Keep together those with the same value there"),
        never: Flag.new(:texts, "NAME=LIST", "That person gets none of these"),
        only: Flag.new(:texts, "NAME=LIST", "That person gets one of these, or a blank"),
        weight_column: Flag.new(:text, "COL", "Each person's number of tickets"),
        note_column: Flag.new(:text, "COL", "A wish, for the slip of whoever draws them"),
        after: Flag.new(:texts, "RECORD", "Repeat as little as possible of the rounds so far"),
        once: Flag.new(:switch, nil, "With --after, whoever has won sits out"),
        sampling: Flag.new(:text, "exact|search", "Use only that method"),
        without: Flag.new(:texts, "NAME", "Someone who has left; Ann#2 is the second Ann"),
        with: Flag.new(:texts, "NAME", "Someone who joins"),
        record: Flag.new(:toggle, nil, "Whether a page holds the record (default: yes)"),
        balance_column: Flag.new(:text, "COL", "Spread each value there evenly over the teams"),
        avoid: Flag.new(:texts, "FILE", "Repeat no result of this earlier draw's JSON or CSV"),
        circle: Flag.new(:switch, nil, "An exchange forms one loop"),
        reserves: Flag.new(:integer, "N", "Draw N reserves after the winners"),
        by_prize: Flag.new(:switch, nil, "List the winners, or the teams' members"),
        words: Flag.new(:text, "TEXT", "Fail unless these are the words"),
        fingerprint: Flag.new(:text, "HEX", "Fail unless the file has this fingerprint"),
        host: Flag.new(:text, "ADDRESS", "Listen there (default: 127.0.0.1); 0.0.0.0 lets phones in"),
        port: Flag.new(:integer, "N", "Listen on that port (default: 9292)"),
        dir: Flag.new(:text, "DIR", "Keep the rooms there (default: amidakuji-rooms)"),
        moves: Flag.new(:switch, nil, "Print an order of moves that wins"),
        why: Flag.new(:switch, nil, "Name the runs of cards that cannot be cleared"),
        play: Flag.new(:switch, nil, "Play the row yourself, or a new one"),
        format: Flag.new(:text, "FORMAT", nil),
        output: Flag.new(:text, "FILE", "Write a file, in the format of its ending", "-o"),
        quiet: Flag.new(:switch, nil, "Print the results without the picture", "-q"),
        hide: Flag.new(:switch, nil, "Cover the rungs and withhold the results"),
        lang: Flag.new(:text, "en|ja|ko", "The language of messages, pictures and pages"),
        slips: Flag.new(:text, "DIR", "Write each person's result to a page of its own"),
        color: Flag.new(:toggle, nil, "Use colour (default: on a terminal)"),
        help: Flag.new(:switch, nil, "Print this help", "-h"),
        version: Flag.new(:switch, nil, "Print the version")
      }.freeze

      BOARD = %i[width height lines encoding].freeze
      LISTS = %i[names names_file numbers sheet column where unique heading as_typed prizes prizes_file prize_sheet
                 prize_column count_column teams team_size exchange blank encoding title].freeze
      RULES = %i[apart apart_column together together_column balance_column never only avoid circle reserves
                 weight_column note_column after once sampling].freeze
      PICTURE = %i[format output hide lang].freeze
      RESULTS = [*PICTURE, :quiet, :animate, :color, :by_prize, :slips, :record].freeze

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
