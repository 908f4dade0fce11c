# frozen_string_literal: true

require "active_support"
require "active_support/json"
require_relative "../test_helper"

# Rails replaces +to_json+ on every object, and passes its options down to +as_json+.
class ActiveSupportTest < TestCase
  def setup
    @sealed = SealedDraw.new(names: %w[Ann Bo])
    @secret = @sealed.to_h[:secret]
  end

  def test_the_secret_can_be_left_out
    assert_includes({ draw: @sealed }.to_json, @secret)
    [@sealed, @sealed.reveal(words: ["a"])].product([:secret, "secret", [:secret]]) do |value, except|
      texts = [value.as_json(except:).inspect, value.to_json(except:), { draw: value }.to_json(except:),
               [value].to_json(except:)]
      assert_equal [[false, true]] * 4, texts.map { [_1.include?(@secret), _1.include?("Ann")] }
    end
  end

  def test_only_keeps_a_key_whole
    draw = Amidakuji.draw(names: %w[Ann], seed: 1)
    assert_equal '{"results":[{"name":"Ann","prize":"1"}]}', draw.to_json(only: :results)
    assert_equal '[{"width":4},{"names":["Ann","Bo"]}]', [first_board, @sealed].to_json(only: %i[width names])
  end

  def test_what_rails_writes_reads_back
    board = first_board(top_labels: MARKUP.first(4))
    assert_equal [board, @sealed], [Board.parse(board.to_json), SealedDraw.parse(@sealed.to_json)]
  end

  def test_rails_still_escapes_html
    assert_includes first_board(top_labels: MARKUP.first(4)).to_json, '\u003c/script\u003e'
  end
end
