# frozen_string_literal: true

require "selenium-webdriver"
require "socket"

# Starting a browser: headless Chromium, found on the PATH or in CHROMIUM. With BROWSER=firefox or
# BROWSER=webkit it is one of those, which have no emulation and do not tell of their console.
module Engines
  FLAGS = %w[--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking
             --disable-component-update --disable-sync].freeze

  private

  def engine = ENV.fetch("BROWSER", "chromium")
  def chromium? = engine == "chromium"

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
    prefs = { "browser.download.folderList" => 2, "browser.download.dir" => folder, "ui.prefersReducedMotion" => 1,
              "browser.download.alwaysOpenPanel" => false }
    Selenium::WebDriver.for(:firefox, options: Selenium::WebDriver::Firefox::Options.new(args: %w[-headless], prefs:))
  end

  # Safari's engine, which needs a display such as that of xvfb-run.
  def start_webkit
    port = TCPServer.open("127.0.0.1", 0) { _1.addr[1] }
    drivers << spawn("WebKitWebDriver", "--host=127.0.0.1", "--port=#{port}", %i[out err] => File::NULL)
    Selenium::WebDriver::SocketPoller.new("127.0.0.1", port, 30).connected?
    options = { binary: Dir["/usr/lib/*/webkit2gtk-*/MiniBrowser"].first, args: %w[--automation] }
    capabilities = Selenium::WebDriver::Remote::Capabilities.new("webkitgtk:browserOptions" => options)
    Selenium::WebDriver.for(:remote, url: "http://127.0.0.1:#{port}", capabilities:)
  end

  def drivers = @drivers ||= []
  def stop_drivers = drivers.each { |pid| Process.kill("TERM", pid) && Process.wait(pid) }
end
