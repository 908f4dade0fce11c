# frozen_string_literal: true

require_relative "../test_helper"

# The tasks that the release workflow begins and ends with.
class ReleaseTest < TestCase
  def test_only_the_tag_of_this_version_passes
    assert_equal 0, rake("release:check[v#{VERSION}]").last
    ["v1.0.0", VERSION, "v#{VERSION}.rc1"].each do |tag|
      assert_equal ["", "the tag is #{tag}, but lib/amidakuji/version.rb has #{VERSION}\n", 1],
                   rake("release:check[#{tag}]")
    end
  end

  def test_the_notes_are_one_section_of_the_changelog
    notes = rake("release:notes").first
    assert_includes File.read(File.join(ROOT, "CHANGELOG.md"), encoding: "UTF-8"), "## #{VERSION}\n\n#{notes}\n## "
    refute_match(/^## /, notes)
  end

  private

  def rake(task) = capture("rake", "--silent", "-C", ROOT, task)
end
