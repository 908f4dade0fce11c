# frozen_string_literal: true

require "selenium-webdriver"
require "socket"

# The browsers of a test run: headless Chromium, found on the PATH or in CHROMIUM. With BROWSER=firefox or
# BROWSER=webkit they are of that kind. Starting one takes longer than most tests, so each is used again.
module Engines
  ENGINE = ENV.fetch("BROWSER", "chromium")
  FLAGS = %w[--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking
             --disable-component-update --disable-sync].freeze

  @idle = []

  class << self
    def chromium? = ENGINE == "chromium"
    def borrow = @idle.pop || start

    # Emulation, injected scripts and session storage end with their tab. One that cannot be tidied is not lent again.
    def give_back(browser)
      used = browser.window_handles
      browser.switch_to.new_window(:window)
      fresh = browser.window_handle
      used.each { |tab| close(browser, tab, fresh) }
      console_of(browser) if chromium?
      @idle << browser
    end

    # What Chromium has logged since it was last asked. The other drivers cannot tell.
    def console_of(browser) = browser.logs.get(:browser).map(&:message)

    private

    # The last hook runs first, so the browser quits before its driver is stopped.
    def start = send(:"start_#{ENGINE}").tap { |browser| at_exit { browser.quit } }

    def close(browser, tab, fresh)
      browser.switch_to.window(tab)
      origins = chromium? ? origins_visited(browser) : []
      browser.execute_script("try { localStorage.clear() } catch {}") unless chromium?
      browser.close
      browser.switch_to.window(fresh)
      origins.each { |origin| browser.execute_cdp("Storage.clearDataForOrigin", origin:, storageTypes: "all") }
    end

    def origins_visited(browser)
      addresses = browser.execute_cdp("Page.getNavigationHistory").fetch("entries").map { _1["url"] }
      addresses.filter_map { |address| address[%r{\A(?:file://|http://[^/]+)}] }.uniq
    end

    def start_chromium
      args = Process.euid.zero? ? [*FLAGS, "--no-sandbox"] : FLAGS.dup
      options = Selenium::WebDriver::Chrome::Options.new(args:, binary: chromium, logging_prefs: { browser: "ALL" })
      Selenium::WebDriver.for(:chrome, options:)
    end

    def chromium
      ENV.fetch("CHROMIUM") do
        ENV.fetch("PATH").split(File::PATH_SEPARATOR).map { File.join(_1, "chromium") }.find { File.executable?(_1) }
      end
    end

    def start_firefox
      prefs = { "ui.prefersReducedMotion" => 1 }
      Selenium::WebDriver.for(:firefox, options: Selenium::WebDriver::Firefox::Options.new(args: %w[-headless], prefs:))
    end

    # Safari's engine, which needs a display such as that of xvfb-run.
    def start_webkit
      port = TCPServer.open("127.0.0.1", 0) { _1.addr[1] }
      driver = spawn("WebKitWebDriver", "--host=127.0.0.1", "--port=#{port}", %i[out err] => File::NULL)
      at_exit { Process.kill("TERM", driver) }
      Selenium::WebDriver::SocketPoller.new("127.0.0.1", port, 30).connected?
      options = { binary: Dir["/usr/lib/*/webkit2gtk-*/MiniBrowser"].first, args: %w[--automation] }
      capabilities = Selenium::WebDriver::Remote::Capabilities.new("webkitgtk:browserOptions" => options)
      Selenium::WebDriver.for(:remote, url: "http://127.0.0.1:#{port}", capabilities:)
    end
  end
end
