# frozen_string_literal: true

require_relative "../test_helper"
require_relative "../support/series/model"

# The app's core takes the same steps in test/site/same_records_test.rb.
class SeriesModelTest < TestCase
  def test_ruby_and_the_command_keep_every_rule_of_random_series_alike
    routes = [SeriesModel::RubyRoute.new, SeriesModel::CommandRoute.new(self)]
    walks = SeriesModel::Steps::STAKES.each_index.map { SeriesModel::Walk.new(self, routes, _1).take(8) }
    assert_operator walks.sum { _1.records.size }, :>, 4 * walks.sum(&:refusals)
  end
end
