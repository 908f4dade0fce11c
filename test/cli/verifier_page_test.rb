# frozen_string_literal: true

require_relative "../test_helper"
require_relative "../support/docs"
require_relative "../../verifier/build"

class VerifierPageTest < TestCase
  def test_it_is_joined_from_the_modules_as_they_are_now
    is_current = Verifier.page == Docs.read("docs/verify.html")
    assert is_current, "docs/verify.html is not what verifier/ gives: run rake verifier"
  end

  def test_it_has_every_module
    joined = Docs.read("docs/verify.html").scan(%r{^// ===== (.+) =====$}).flatten
    assert_equal Dir.glob("**/*.js", base: File.join(ROOT, "verifier")).sort, joined.sort
  end
end
