# frozen_string_literal: true

require_relative "../test_helper"

class CardFlipTest < TestCase
  def test_the_challenges_rows
    assert_equal [true, false, true], %w[0100110 01001100111 100001100101000].map { CardFlip.flip_cards(_1) }
    assert_equal [1, 0, 2, 3, 5, 4, 6], CardFlip.solve("0100110")
    assert_equal [0, 1, 2, 3, 4, 6, 5, 7, 8, 11, 10, 9, 12, 13, 14], CardFlip.solve("100001100101000")
    assert_nil CardFlip.solve("01001100111")
    assert_equal [false, true], %w[0101.00 1.10110].map { CardFlip.solvable?(_1) }
  end

  def test_every_row_of_up_to_ten_places_against_a_search
    wins = Reference.card_search
    wrong = (0..10).flat_map { |size| %w[0 1 .].repeated_permutation(size).map(&:join) }.reject do |cards|
      safe = Reference.face_up(cards).select { |index| wins[Reference.flip(cards, index)] }
      CardFlip.flip_cards(cards) == wins[cards] && CardFlip.safe_moves(cards) == safe &&
        (wins[cards] ? play(cards).delete(".").empty? : CardFlip.solve(cards).nil?)
    end
    assert_empty wrong
  end

  def test_flip
    %w[0 1 .].repeated_permutation(4).map(&:join).each do |cards|
      Reference.face_up(cards).each { |index| assert_equal Reference.flip(cards, index), CardFlip.flip(cards, index) }
    end
  end

  def test_long_rows
    random = Random.new(1)
    40.times do
      runs = Array.new(random.rand(1..3)) { random.bytes(random.rand(1..1500)).unpack1("B*") }
      assert_equal runs.all? { _1.count("1").odd? }, CardFlip.flip_cards(runs.join("."))
    end
  end

  def test_white_space_around_a_row_is_ignored
    assert_equal [1, 0, 2], CardFlip.solve(" \t010\r\n")
    assert_equal "1.1", CardFlip.flip("010\n", 1)
  end

  def test_other_characters_are_refused
    { "012" => '"2" at index 2', "0 1" => '" " at index 1', "0１" => '"１" at index 1',
      "#{"0" * 9000}x" => '"x" at index 9000' }.each do |cards, found|
      assert_refused(CardError, "cards has #{found}, but a row holds only 0, 1 and .") { CardFlip.flip_cards(cards) }
    end
    assert_refused(TypeError, "cards is 101, but it must be a String") { CardFlip.solve(101) }
  end

  def test_only_a_face_up_card_can_be_taken
    { 0 => "that card is face down", 2 => "that place is empty", 3 => "the row has places 0 to 2",
      -2 => "the row has places 0 to 2" }.each do |index, problem|
      assert_refused(CardError, /\Aindex is #{index}, but #{problem}/) { CardFlip.flip("01.", index) }
    end
  end

  private

  # An illegal move raises.
  def play(cards) = CardFlip.solve(cards).reduce(cards) { |row, index| CardFlip.flip(row, index) }
end
