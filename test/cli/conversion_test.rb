# frozen_string_literal: true

require_relative "../test_helper"

# What happens when rsvg-convert is missing or fails. test/converted has what it makes.
class ConversionTest < TestCase
  def test_one_sentence_says_what_to_install
    assert_keeps_the_old_file(/\Aamidakuji: PNG and PDF need rsvg-convert: install librsvg2-bin [^\n]*\n\z/)
  end

  def test_a_converter_that_fails_half_way
    File.chmod(0o755, write("rsvg-convert", "#!/bin/sh\nprintf half\necho no fonts >&2\nexit 1\n"))
    assert_keeps_the_old_file(/rsvg-convert failed: no fonts/)
  end

  private

  def assert_keeps_the_old_file(message)
    %w[old.png old.pdf].each do |name|
      write(name, "old")
      out, err, status = capture(*COMMAND, "design", "2", "1", "-o", name, env: { "PATH" => folder })
      assert_equal ["", 2, "old"], [out, status, read(name)]
      assert_match message, err
    end
  end
end
