# frozen_string_literal: true

require "socket"
require_relative "../browser/page"

# The app that bin/site built, on a static host of the test's own, on loopback.
module App
  include Page

  FILE = File.expand_path("../../pkg/site/index.html", __dir__)
  TYPES = { ".html" => "text/html", ".js" => "text/javascript", ".json" => "application/json",
            ".png" => "image/png" }.freeze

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
        client.write(*reply_to(request[%r{ /([\w.-]*)}, 1]))
      ensure
        client.close
      end
    end
  rescue IOError
    nil
  end

  # The host has the app's files, and those that the test wrote.
  def reply_to(name)
    paths = [File.dirname(FILE), folder].map { File.join(_1, name.empty? ? "index.html" : name) }
    path = paths.find { File.file?(_1) } or return ["HTTP/1.0 404 Not Found\r\n\r\n"]

    ["HTTP/1.0 200 OK\r\ncontent-type: #{TYPES.fetch(File.extname(path))}\r\n\r\n", File.binread(path)]
  end

  def open_app(route = "", at: address)
    browser.get("about:blank")
    browser.get("#{at}##{route}")
    assert_eventually(1) { shown("nav").size }
  end

  # The first element, or the first with that text, in the middle of the window.
  def wait_for(selector, text = nil)
    found = nil
    assert_eventually(selector) { selector if (found = browser.execute_script(<<~JS, selector, text)) }
      const [selector, text] = arguments;
      const fits = (e) => text === null || (e.textContent === text && e.getBoundingClientRect().height > 0);
      const found = [...document.querySelectorAll(selector)].find(fits);
      found?.scrollIntoView({ block: "center" });
      return found;
    JS
    found
  end

  def tap_on(*selectors) = selectors.each { |selector| tap_when_still(selector) }

  # Taps the button with each of those texts.
  def choose(within, *texts) = texts.each { |text| tap_when_still("#{within} button", text) }

  # An answer of the core can move a target away from under the pointer.
  def tap_when_still(selector, text = nil)
    afresh do
      target = wait_for(":root:not(.working) :is(#{selector})", text)
      # Firefox's driver cannot click a group of an SVG, though its mouse can.
      target.tag_name == "g" ? browser.action.click(target).perform : target.click
    end
  end

  def unfold(id) = tap_on("##{id} > summary")
  def value_of(selector) = afresh { wait_for(selector).property("value") }
  def alert = afresh { wait_for(".alert").text }
  def upload(selector, path) = afresh { wait_for(selector).send_keys(path) }

  # As a paste, which unlike typing can hold tabs and any character.
  def paste(selector, text)
    afresh { browser.execute_script(<<~JS, wait_for(selector), text) }
      arguments[0].value = arguments[1];
      arguments[0].dispatchEvent(new Event("input"));
    JS
  end

  def hold(names, stakes, answer: nil, **fields)
    paste("#names", names.join("\n"))
    choose("#names-question", answer) if answer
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

  def shared_link = value_of(".link input")

  def back_up(name = "backup.json") = wait_for("#save-backup").then { download("#save-backup", name) }
end
