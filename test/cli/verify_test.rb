# frozen_string_literal: true

require_relative "../test_helper"
require_relative "../support/pasted"

# `verify` says no only where something differs. test/browser/verifier_test.rb asks the same of the page.
class VerifyTest < TestCase
  ANSWERS = { 0 => :yes, 1 => :no, 2 => :neither }.freeze

  def setup
    @sealed = SealedDraw.new(names: people(35), prizes: %w[bike])
  end

  def test_words
    Pasted::WORDS.each do |words, typed, expected|
      assert_equal expected, answer(@sealed.reveal(words:).to_json, "--words", typed), typed
    end
    record = @sealed.reveal(words: %w[apple river]).to_json
    told = run_command("verify", "-", "--words", "Ann: apple/river seven", stdin: record)[1]
    assert_match(%r{words are: apple, river\..*\n  /  ann:  seven\nIf anyone gave one of those.*does not hold}, told)
  end

  def test_fingerprints
    write("sealed.json", @sealed.to_json)
    Pasted.fingerprints(@sealed.fingerprint).each do |posted, expected|
      revealed = ANSWERS.fetch(run_command("reveal", "sealed.json", "--fingerprint", posted).last)
      assert_equal [expected] * 2, [answer(@sealed.reveal.to_json, "--fingerprint", posted), revealed], posted
    end
  end

  def test_records
    json = JSON.pretty_generate(@sealed.reveal.as_json)
    Pasted.records(json).each { assert_equal :yes, answer(_1), _1[0, 20] }
    ["", json[0, 500], json * 2].each { assert_equal :neither, answer(_1) }
  end

  def test_a_stray_key_is_refused_by_name
    Pasted.with_stray_keys(@sealed.reveal.as_json).each do |record, key|
      assert_complains(%(the key "#{key}" is unknown), "verify", "-", stdin: record.to_json)
    end
  end

  private

  def answer(record, *flags) = ANSWERS.fetch(run_command("verify", "-", *flags, stdin: record).last)
end
