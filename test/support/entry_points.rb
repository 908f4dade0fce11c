# frozen_string_literal: true

# One good call of each public method. It keeps no state, so that any Ractor can use it.
module EntryPoints
  Call = Struct.new(:receiver, :name, :arguments, :keywords) do
    # What it gives, in a form that can be compared.
    def run
      case (result = receiver.public_send(name, *arguments, **keywords))
      when Enumerator then result.to_a
      when Amidakuji::Roster then result.names
      when Amidakuji::Verification then result.differences
      else name == :to_ics ? result.gsub(/^DTSTAMP:.*/u, "") : result
      end
    end

    # This call again for each argument, with what the block gives in its place.
    def with_each_argument_replaced
      [*arguments.each_index, *keywords.keys].map do |place|
        Call.new(receiver, name, arguments.dup, keywords.dup).tap do |call|
          list = Symbol === place ? call.keywords : call.arguments
          list[place] = yield list[place]
        end
      end
    end
  end

  class << self
    include Amidakuji

    def all
      [*functions, *makers, *board_methods, *draw_methods, *rules, *rounds, *series, *rotas, *seats,
       *rosters, *records, *rooms]
    end

    def results = all.map(&:run)

    private

    def calls(receiver, names, *arguments, **keywords) = names.map { Call.new(receiver, _1, arguments, keywords) }
    def shape = { width: 3, height: 2, horizontal_lines: [[1, 1], [2, 2]] }
    def labelled = { **shape, top_labels: %w[Ann Bo 佐藤], bottom_labels: %w[a b c] }
    def lists = { names: %w[Ann Bo], prizes: %w[a b c], teams: nil, exchange: false, blank: "-" }
    def fixture(name) = File.expand_path("../fixtures/#{name}", __dir__)
    def sealed_json = File.binread(fixture("released/sealed-1.json"))

    def functions
      [*calls(Amidakuji, %i[solve puzzle_as_string solution_as_string], **shape, start_location: 1),
       *calls(Amidakuji, %i[draw], **lists, seed: "s"), *calls(Amidakuji, %i[odds], width: 3, rungs: 2),
       *calls(Amidakuji, %i[render_odds], width: 3, rungs: 2, format: :svg, color: false),
       *calls(Amidakuji, %i[rungs_to_be_fair], width: 3), *calls(CardFlip, %i[flip], "010", 1),
       *calls(CardFlip, %i[flip_cards solvable? solve safe_moves], "010"), *calls(CardFlip, %i[dead_runs], "0.11"),
       *calls(List, %i[names prizes teams], "a*2")]
    end

    def makers
      texts = ["a b\n|-|", '{"width":1,"height":0,"horizontalLines":[]}', "{width: 1, height: 0, horizontalLines: []}"]
      [*calls(Board, %i[new], **labelled), *texts.flat_map { calls(Board, %i[parse], _1) },
       *calls(Board, %i[load], fixture("boards/utf-16.txt"), encoding: "cp932"),
       *calls(Board, %i[for_destinations], [3, 1, 2]), *calls(Board, %i[random], width: 3, seed: 1),
       *calls(Board, %i[random], width: 3, rungs: 4, seed: "s"), *calls(SealedDraw, %i[parse], sealed_json)]
    end

    def board_methods
      board = Board.new(**labelled)
      style = { start: 1, hide: false, color: true, columns: 5, marks: 2, title: "t", lang: :ja }
      [*calls(board, %i[width height horizontal_lines top_labels bottom_labels to_s]), *value_methods(board),
       *calls(board, %i[solve start_for path frames], 1), *calls(board, %i[add_rung], 2, 1),
       *calls(board, %i[destinations], repeat: 2), *calls(board, %i[text_size], hide: false, columns: 5),
       *%i[ascii unicode svg html].flat_map { calls(board, %i[render], format: _1, **style) }]
    end

    def draw_methods
      sealed = SealedDraw.parse(sealed_json)
      draw = sealed.reveal
      [*calls(sealed, %i[fingerprint version]), *calls(sealed, %i[reveal], words: %w[a b]), *value_methods(sealed),
       *calls(sealed, %i[fingerprint? other_fingerprint?], "00"),
       *calls(draw, %i[results left_over rating_gap rating_gaps by_table seats? width board? board seed to_s]),
       *calls(draw, %i[title spec fingerprint words shown_words by_prize]), *calls(draw, %i[fingerprint?], "00"),
       *calls(draw, %i[record], board: false, by_prize: true),
       *calls(draw, %i[to_csv], by_prize: true), *calls(draw, %i[render text_size], hide: true), *value_methods(draw),
       *calls(draw, %i[render], format: :svg, lang: "ko", by_prize: true), *calls(draw, %i[slips], lang: :en)]
    end

    def rules
      people = { names: %w[a b c d], title: "t", apart: [%w[a b]], avoid: [%w[a c]], seed: "s" }
      [*calls(Amidakuji, %i[draw], **people, exchange: true, circle: true, reserves: 0),
       *calls(Amidakuji, %i[draw], **people, teams: %w[c d], balance: %w[x x y y])]
    end

    def rounds
      first = Amidakuji.draw(names: %w[a b c d], exchange: true, notes: ["tea", nil, "", "a\nb"], seed: 1)
      raffle = Amidakuji.draw(names: %w[a b c], prizes: %w[x], seed: 1)
      second = Amidakuji.draw(names: %w[a b c d], exchange: true, after: first, seed: 2).without("a")
      [*calls(Amidakuji, %i[draw], names: %w[a b c], prizes: %w[x], weights: [2, 1, 1], after: [raffle],
                                   once: true, seed: 1),
       *calls(Amidakuji, %i[draw], names: %w[a b c d], teams: 2, together: [[0, "b"]], sampling: :search, seed: 1),
       *calls(second, %i[names ids receivers sampling repeated repeats changes ruled? private_rules?]),
       *calls(second, %i[without], 0),
       *calls(second, %i[with], "e"), *calls(second, %i[changed_since], first), *calls(first, %i[slips], only: [1]),
       *calls(second, %i[private? as_private]), *calls(second, %i[slips_to_resend], first),
       *calls(second, %i[changes_told], secret: false, lang: :ko), *calls(second, %i[slips], since: first),
       *calls(second, %i[remarks], secret: false, lang: :ja), *calls(second, %i[results_told_apart]),
       *calls(second, %i[results by_prize], [1, 2, 3, 4]), *calls(raffle, %i[by_prize], [1, 2, 3]),
       *calls(raffle, %i[to_csv to_xlsx], roster: Roster.parse("Name,Id\na,1\nb,2\nc,3"), keep_columns: [2], lang: :ja)]
    end

    def series
      first = Amidakuji.draw(names: %w[a b c d e], teams: 2, absent: ["e"], seed: 1)
      [*calls(Amidakuji, %i[draw], names: %w[a b c], absent: ["a"], seed: 1), *calls(first, %i[history]),
       *calls(first, %i[next_round], seed: 2, teams: 3), *calls(first, %i[with], "f", apart: ["a"], note: nil),
       *calls(first, %i[with], "f", together: ["a"], only: ["Team 1", "Team 2"], never: nil, rating: nil, category: []),
       *calls(first.with("e"), %i[move], "e", to: (first.by_prize.keys - [first.with("e").results[4][1]]).first),
       *calls(first, %i[amended], [%w[with f]], as_typed: false, tidy: false, lang: :ja),
       *calls(first, %i[swap], *first.by_prize.values.map(&:first)),
       *%i[ascii svg xlsx].flat_map { calls(first, %i[render_history], format: _1, lang: :ja, disclose: false) }]
    end

    def rotas
      house = { names: %w[a b c], duties: %w[v w w x y], seed: 1 }
      dates = { date: "2027-01-04", every: :week, rounds: 3, away: { "a" => ["2027-01-11..2027-01-12"] } }
      rota = Amidakuji.draw(**house, **dates)
      [*calls(Amidakuji, %i[draw], **house, **dates), *calls(rota, %i[next_round], from: "2027-01-05", seed: 2),
       *calls(Amidakuji.draw(**house), %i[date dates]), *calls(rota, %i[to_ics], for: "b", lang: :ja),
       *calls(rota, %i[render_history], format: :svg, by_prize: true),
       *calls(rota, %i[history share_gap]), *calls(rota, %i[results], [1, 2, 3])]
    end

    def seats
      people = { names: %w[a b c d], seed: 1 }
      seated = Amidakuji.draw(**people, seats: "2x2")
      [*calls(Amidakuji, %i[draw], **people, seats: %w[oo oo], only: { "a" => "A1" }, never: [["b", "row 1"]]),
       *calls(Amidakuji, %i[draw], **people, team_size: 2, ratings: [1, 2.5, 3, 4], rating_gap: 1),
       *calls(Amidakuji, %i[draw], **people, teams: [["x", 3], ["y", 1]]),
       *calls(seated, %i[render], format: :svg, view: :teacher), *calls(seated, %i[to_csv], by_prize: true)]
    end

    def rosters
      choices = { column: ["Name"], where: ["Class!=C"], unique: true, heading: true, other_columns: "Class",
                  prizes: false, count_column: nil }
      roster = Roster.parse("Name,Class\nAnn,A\nBo,A\nCy,C", **choices)
      [*calls(roster, %i[names prizes counts headings notices sheet sheets]),
       *calls(roster, %i[column groups categories], "Class"),
       *calls(Roster, %i[parse], "Name,Class\nAnn,A", **choices), *calls(Roster, %i[load], fixture("tables/class.csv")),
       *%w[xlsx xls ods].flat_map { calls(Roster, %i[load], fixture("workbooks/office.#{_1}"), sheet: "Staff") },
       *calls(PastResults, %i[parse], "a,b"), *calls(PastResults, %i[load], fixture("released/record-1.json"))]
    end

    def records
      record = File.binread(fixture("released/record-1.json"))
      [*calls(Draw, %i[parse], record), *calls(Amidakuji, %i[verify], record, fingerprint: "00", words: "a b"),
       *calls(Amidakuji.verify(record), %i[valid? draw differences doubts checked terms unchecked inspect])]
    end

    def rooms
      record = Draw.parse(File.binread(fixture("released/room-record-1.json"))).as_json
      room = Room.parse(record["room"].merge("unfolded" => false))
      [*calls(Room, %i[parse], room.to_json), *calls(Room, %i[page_part], :style), *calls(Room, %i[qr_code], "a link"),
       *calls(room, %i[join], name: "Eve", line: 1), *calls(room, %i[add_rung], player: 6, line: 1, row: 6),
       *calls(room, %i[rename], line: 2, name: "Al"),
       *calls(room.add_rung(player: 6, line: 1, row: 6), %i[remove_rung], player: 6, line: 1, row: 6),
       *calls(room, %i[remove], line: 2), *calls(room.unfold, %i[draw public_state results_html]),
       *calls(room, %i[unfold unfolded? fingerprint rows players free_places board lobby_svg]), *value_methods(room)]
    end

    def value_methods(value)
      [*calls(value, %i[to_h as_json to_json to_yaml hash inspect dup]), *calls(value, %i[== eql?], value.dup),
       *calls(value, %i[deconstruct_keys], nil)]
    end
  end
end
