# frozen_string_literal: true

require_relative "../test_helper"
require_relative "app"

# The app on a host that lets browsers cache it, changes it, redirects it and goes away.
class AppHostedTest < TestCase
  include App

  def setup
    open_app
    browser.execute_async_script("navigator.serviceWorker.ready.then(() => arguments[0]())")
  end

  def test_it_opens_with_no_network
    assert_empty devtools("Page.getInstallabilityErrors").fetch("installabilityErrors")
    @host.close
    open_app
    tap_on("#example", "#draw")
    assert_equal 6, saved_draw.names.size
  end

  def test_a_new_release_arrives_at_the_next_visit
    open_app
    @page = "HTTP/1.0 200 OK\r\ncontent-type: text/html\r\n\r\n<nav>The next release</nav>"
    open_app
    assert_equal ["The next release"], shown("nav")
  end

  def test_a_page_to_sign_in_on_does_not_replace_the_offline_copy
    write("sign-in.html", "<nav>Sign in</nav>")
    @page = "HTTP/1.0 302 Found\r\nlocation: /sign-in.html\r\n\r\n"
    open_app
    assert_includes requests, "GET /sign-in.html"
    @host.close
    open_app
    assert_equal 1, shown("#draw").size
  end

  def test_lasting_storage_is_asked_for_once_and_only_for_what_is_hard_to_replace
    source = <<~JS
      const count = async () => { localStorage.asked = Number(localStorage.asked ?? 0) + 1 };
      if (navigator.storage) navigator.storage.persist = count;
    JS
    devtools("Page.addScriptToEvaluateOnNewDocument", source:)
    asked = %i[order exchange exchange].map do |stakes|
      open_app
      hold(people(5), stakes)
      wait_for("#next-round")
      browser.execute_script("return localStorage.asked")
    end
    assert_equal [nil, "1", "1"], asked
  end

  private

  def expected_complaints = /manifest|home-icon|offline\.js|favicon/i

  def reply_to(name)
    return [@page] if @page && name.empty?

    super.tap { |reply| reply[0] = reply[0].sub("\r\n", "\r\ncache-control: max-age=600\r\n") }
  end
end
