# frozen_string_literal: true

require "socket"
require_relative "../browser/page"

# The app that bin/site built, on a static host of the test's own, on loopback.
module App
  include Page

  FILE = File.expand_path("../../pkg/site/index.html", __dir__)

  def teardown
    super
  ensure
    @host&.close
  end

  private

  def requests = @requests ||= []

  def address
    @address ||= begin
      @host = TCPServer.new("127.0.0.1", 0)
      Thread.new { serve }
      "http://127.0.0.1:#{@host.addr[1]}/"
    end
  end

  def serve
    loop do
      Thread.new(@host.accept) do |client|
        request = client.gets("\r\n\r\n") or next
        requests << request[/.*(?= HTTP)/]
        client.write("HTTP/1.0 200 OK\r\ncontent-type: text/html\r\n\r\n", File.binread(FILE))
      ensure
        client.close
      end
    end
  rescue IOError
    nil
  end

  def open_app(route = "", at: address)
    browser.get("about:blank")
    browser.get("#{at}##{route}")
    assert_eventually(1) { shown("nav").size }
  end

  def wait_for(selector)
    assert_eventually(true) { browser.find_elements(css: selector).any? }
    find(selector).tap { browser.execute_script("arguments[0].scrollIntoView({ block: 'center' })", _1) }
  end

  def tap_on(*selectors) = selectors.each { |selector| tap_when_still { wait_for(selector) } }

  # A list that has just been read pushes down what is under it.
  def tap_when_still(tries = 3, &)
    target = yield
    # Firefox's driver cannot click a group of an SVG, though its mouse can.
    target.tag_name == "g" ? browser.action.click(target).perform : target.click
  rescue Selenium::WebDriver::Error::ElementClickInterceptedError
    tries.positive? ? tap_when_still(tries - 1, &) : raise
  end

  def unfold(id) = tap_on("##{id} > summary")
  def value_of(selector) = wait_for(selector).property("value")
  def alert = wait_for(".alert").text

  # As a paste, which unlike typing can hold tabs and any character.
  def paste(selector, text)
    browser.execute_script(<<~JS, wait_for(selector), text)
      arguments[0].value = arguments[1];
      arguments[0].dispatchEvent(new Event("input"));
    JS
  end

  def upload(selector, path) = wait_for(selector).send_keys(path)

  # Taps the button with each of those texts.
  def choose(within, *texts)
    texts.each do |text|
      assert_eventually(true) { shown("#{within} button").include?(text) }
      button = browser.find_elements(css: "#{within} button").find { _1.property("textContent") == text }
      browser.execute_script("arguments[0].scrollIntoView({ block: 'center' })", button)
      button.click
    end
  end

  def hold(names, stakes, **fields)
    paste("#names", names.join("\n"))
    wait_for("#count")
    tap_on("#for-#{stakes} input")
    fields.each { |id, text| paste("##{id}", text) }
    yield if block_given?
    tap_on("#draw")
  end

  def add_rule(id, *names)
    choose("##{id} header", "Add")
    choose("##{id} .picking", *names, "Add the rule")
  end

  def saved_record
    unfold("files") if browser.find_elements(css: "#record").empty?
    wait_for("#record")
    download("#record", "record.json")
  end

  def saved_draw = Amidakuji::Draw.parse(saved_record)

  def shared_link
    unfold("share") if browser.find_elements(css: "#whole").empty?
    value_of(".link input")
  end
end
