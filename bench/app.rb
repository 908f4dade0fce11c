# frozen_string_literal: true

# Measures the app in Chromium, after bin/site has built it. Each figure is the median of five.

require "zlib"
require_relative "../test/test_helper"
require_relative "../test/site/app"
require_relative "stopwatch"

# It drives the app as its tests do.
class AppBenchmark < TestCase
  include App

  # The seconds from a tap until something is on the screen, and the longest that the screen stood still.
  TIME_A_TAP = <<~JS
    const [button, wanted, done] = arguments;
    let [started, last, longest] = [performance.now(), performance.now(), 0];
    document.querySelector(button).click();
    const look = (wasThere) => {
      [longest, last] = [Math.max(longest, performance.now() - last), performance.now()];
      if (wasThere) return done([(last - started) / 1000, longest / 1000]);
      const isThere = !!document.querySelector(wanted);
      requestAnimationFrame(() => look(isThere));
    };
    look(false);
  JS

  def test_size = report("gzipped", "#{Zlib.gzip(File.binread(FILE)).bytesize / 1000} kB")

  def test_a_slow_phone
    phone
    devtools("Emulation.setCPUThrottlingRate", rate: 4)
    devtools("Page.addScriptToEvaluateOnNewDocument", source: <<~JS)
      const look = () => requestAnimationFrame(() => document.querySelector("#names") ? setTimeout(() => window.usable = performance.now()) : look());
      look();
    JS
    usable, board = medians { [seconds_until_usable, draw_a_class] }
    report("CPU slowed 4x: the form can be used", Stopwatch.show(usable))
    report("CPU slowed 4x: a class's board, from the tap", Stopwatch.show(board))
  end

  def test_a_large_raffle
    rows = Array.new(100_000) { |row| "#{row},Name #{row},name#{row}@example.com,2030-04-01\n" }
    path = write("raffle.csv", "No,Name,Mail,Date\n#{rows.join}")
    app, frozen, native = medians { [*draw_a_raffle(path), Stopwatch.time(-> { raffle_in_the_gem(path) }, 1)] }
    report("100,000 rows, from the tap to the page", Stopwatch.show(app), "the gem #{Stopwatch.show(native)}",
           "takes #{(app / native).round(2)}x", "longest frame #{Stopwatch.show(frozen)}")
  end

  private

  def medians(&) = Array.new(5, &).transpose.map { _1.sort[2] }
  def report(name, *figures) = puts("\n#{name.ljust(52)}#{figures.join("   ")}")

  def open_anew
    browser.execute_script("localStorage.clear(); sessionStorage.clear()") if browser.current_url.start_with?("http")
    open_app
  end

  def seconds_until_usable
    open_anew
    assert_eventually(true) { browser.execute_script("return window.usable > 0") }
    browser.execute_script("return usable") / 1000
  end

  def draw_a_class
    upload("#names-file", fixture("tables/class.csv"))
    wait_for("#count")
    tap_on("#for-teams input")
    wait_for(":root:not(.working)")
    browser.execute_async_script(TIME_A_TAP, "#draw", "#board svg").first
  end

  def draw_a_raffle(path)
    open_anew
    upload("#names-file", path)
    wait_for(":root:not(.working) #count")
    browser.execute_async_script(TIME_A_TAP, "#draw", "#next-prize")
  end

  def raffle_in_the_gem(path)
    Amidakuji.draw(names: Roster.load(path).names, prizes: %w[Winner]).render(format: :html, record: false)
  end
end
