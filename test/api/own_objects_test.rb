# frozen_string_literal: true

require_relative "../test_helper"

# An application gets its own objects back in place of names.
class OwnObjectsTest < TestCase
  User = Struct.new(:id, :name)

  def users(*names) = names.each_with_index.map { |name, id| User.new(id, name) }

  def test_namesakes_get_their_own_prizes
    anns = users("Ann", "Ann", "Ann")
    draw = Amidakuji.draw(names: anns.map(&:name), prizes: %w[tea], avoid: [[0, "tea"], [2, "tea"]])
    assert_equal anns.zip(%w[- tea -]), draw.results(anns)
    assert_equal({ "tea" => [anns[1]] }, draw.by_prize(anns.each))
  end

  def test_objects_follow_leavers_and_joiners
    all = users("Ann", "Bo", "Ann", "Cy", "Cy")
    draw = Amidakuji.draw(names: %w[Ann Bo Ann], teams: 2).without(0).with("Cy").without("Cy").with("Cy")
    assert_equal [1, 2, 4], draw.results(all).map { _1.first.id }
    assert_equal draw.by_prize, (draw.by_prize(all).transform_values { _1.map(&:name) })
  end

  def test_an_exchange_gives_two_objects
    one, other = pair = users("Ann", "Ann")
    draw = Amidakuji.draw(names: pair.map(&:name), exchange: true)
    assert_equal [[one, other], [other, one]], draw.results(pair)
    assert_equal({ one => [other], other => [one] }, draw.by_prize(pair))
  end

  def test_a_list_of_another_length_is_refused
    draw = Amidakuji.draw(names: %w[Ann Bo Cy]).without("Bo")
    assert_match(/2 objects, but it needs 3/, assert_raises(DrawError) { draw.results(users("Ann", "Cy")) }.message)
  end
end
