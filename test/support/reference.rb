# frozen_string_literal: true

# Both games in slow, obvious Ruby, which shares no method with the core.
module Reference
  module_function

  # The line after each row.
  def path(start, height:, horizontal_lines:, **)
    (1..height).each_with_object([start]) do |row, lines|
      rungs = horizontal_lines.filter_map { |line, at| line if at == row }.uniq.sort
      ends = rungs.slice_when { |left, right| right > left + 1 }.map { |run| [run.first, run.last + 1] }
      met = ends.find { |pair| pair.include?(lines.last) }
      lines << (met ? met.sum - lines.last : lines.last)
    end
  end

  def destinations(**board) = (1..board[:width]).map { |start| path(start, **board).last }

  def picture(start = nil, **board)
    pitch = board[:width].to_s.size + 1
    rows = rows(pitch, **board)
    mark(rows, path(start, **board).map { |line| (line - 1) * pitch }) if start
    numbers = (1..board[:width]).map { |number| number.to_s.ljust(pitch) }.join.rstrip
    "#{[numbers, *rows, numbers].join("\n")}\n"
  end

  def rows(pitch, width:, height:, horizontal_lines:, **)
    rungs = horizontal_lines.tally
    (1..height).map { |row| (1..width).map { |line| "|".ljust(pitch, rungs[[line, row]] ? "-" : " ") }.join.rstrip }
  end

  def mark(rows, columns)
    rows.zip(columns.each_cons(2)) { |row, ends| ends.min.upto(ends.max) { |column| row[column] = "x" } }
  end

  # Whether `[name, prize]` results keep the rules.
  def allowed?(results, exchange: false, circle: false, apart: [], avoid: [], **)
    got = results.to_h
    meet = ->(one, other) { got[one] == (exchange ? other : got[other]) }
    return false if results.intersect?(avoid) || apart.any? { |group| group.permutation(2).any? { meet.call(*_1) } }

    !exchange || loop_lengths(got).all?(circle ? got.size : (2..))
  end

  def loop_lengths(got) = got.keys.map { |giver| Enumerator.produce(got[giver], &got).find_index(giver) + 1 }

  def inversions(list) = list.combination(2).count { |first, second| first > second }

  def flip(cards, index)
    flipped = cards.chars.map.with_index { |card, other| (other - index).abs == 1 ? card.tr("01", "10") : card }
    flipped.fill(".", index, 1).join
  end

  def face_up(cards) = (0...cards.size).select { |index| cards[index] == "1" }

  # Whether a row can be won, found by trying every game.
  def card_search
    Hash.new do |wins, cards|
      wins[cards] = cards.delete(".").empty? || face_up(cards).any? { |index| wins[flip(cards, index)] }
    end
  end
end
