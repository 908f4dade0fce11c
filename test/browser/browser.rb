# frozen_string_literal: true

require_relative "engines"

# What tests do with a browser. In Chromium, a test fails on anything in its console.
module Browser
  def teardown
    assert_empty(browsers.values.flat_map { Engines.console_of(_1) }.grep_v(expected_complaints)) if Engines.chromium?
  ensure
    browsers.each_value { Engines.give_back(_1) }
    super
  end

  private

  def expected_complaints = nil
  def browsers = @browsers ||= {}

  # Each person has a browser of their own. This goes on as that person.
  def as(person) = @person = person

  def browser = browsers[@person] ||= Engines.borrow
  def devtools(command, **details) = browser.execute_cdp(command, **details)

  def visit(path) = browser.get("file://#{path}")
  def find(selector) = browser.find_element(css: selector)
  def focused_id = browser.execute_script("return document.activeElement.id")
  def emulate(**media) = devtools("Emulation.setEmulatedMedia", **media)

  def screen(width, height, mobile: false)
    devtools("Emulation.setDeviceMetricsOverride", width:, height:, deviceScaleFactor: 1, mobile:)
  end

  def projector = screen(1280, 720)
  def reduce_motion = emulate(features: [{ name: "prefers-reduced-motion", value: "reduce" }])
  def phone = screen(390, 664, mobile: true)

  # A page can be drawn again between finding an element and using it. Then the block starts over.
  def afresh(tries = 5)
    yield
  rescue Selenium::WebDriver::Error::StaleElementReferenceError,
         Selenium::WebDriver::Error::ElementClickInterceptedError
    (tries -= 1).positive? ? retry : raise
  end

  # The second click goes to the same spot of the window, whatever the first has put there.
  def double_click(selector)
    x, y = browser.execute_script(<<~JS, find(selector))
      arguments[0].scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
      const box = arguments[0].getBoundingClientRect();
      return [box.left + box.width / 2, box.top + box.height / 2];
    JS
    [1, 2].product(%w[mousePressed mouseReleased]) do |count, type|
      browser.execute_cdp("Input.dispatchMouseEvent", type:, x:, y:, button: "left", clickCount: count)
    end
  end

  # The second half of a double click, whose first half has moved this under the pointer.
  def second_click(selector)
    browser.execute_script(<<~JS, find(selector))
      arguments[0].dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 2 }));
    JS
  end

  # The text of each element that can be seen.
  def shown(selector)
    browser.execute_script(<<~JS, selector)
      const seen = (e) => e.getBoundingClientRect().height > 0 && getComputedStyle(e).visibility === "visible";
      return [...document.querySelectorAll(arguments[0])].filter(seen).map((e) => e.textContent);
    JS
  end

  # Whether all that the selector finds lies inside the window.
  def in_view?(selector)
    browser.execute_script(<<~JS, selector)
      const boxes = [...document.querySelectorAll(arguments[0])].map((e) => e.getBoundingClientRect());
      return boxes.length > 0 && boxes.every((b) => b.top >= 0 && b.left >= 0 && b.bottom <= innerHeight + 1 && b.right <= innerWidth);
    JS
  end

  # Each text of the HTML, and each placeholder, whose contrast is under WCAG's 4.5 to 1.
  def faint_texts
    browser.execute_script(<<~JS)
      const linear = (part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4);
      const light = (color) => color.match(/[\\d.]+/g).slice(0, 3).reduce((sum, part, i) => sum + linear(part / 255) * [0.2126, 0.7152, 0.0722][i], 0.05);
      const ground = (e) => ((color) => (color === "rgba(0, 0, 0, 0)" ? ground(e.parentElement) : color))(getComputedStyle(e).backgroundColor);
      const hasText = (e) => e.placeholder || [...e.childNodes].some((node) => node.nodeType === 3 && node.data.trim());
      return [...document.querySelectorAll("body *")].filter((e) => e.offsetHeight && hasText(e)).filter((e) => {
        const ratio = light(getComputedStyle(e, e.placeholder ? "::placeholder" : null).color) / light(ground(e));
        return Math.max(ratio, 1 / ratio) < 4.5;
      }).map((e) => e.placeholder || e.textContent);
    JS
  end

  # Clicks the button, and gives the file once the browser has saved it.
  def download(button, name)
    devtools("Browser.setDownloadBehavior", behavior: "allow", downloadPath: folder)
    browser.execute_script("document.querySelector(arguments[0]).click()", button)
    path = File.join(folder, name)
    assert_eventually(true) { File.size?(path) && Dir.glob("*.crdownload", base: folder).empty? }
    File.binread(path).tap { File.delete(path) }
  end

  # The dialog that the button opens. A click misses if the page moves just then, as a room's does at each poll.
  def dialog_of(button)
    assert_eventually(true) do
      browser.switch_to.alert && true
    rescue Selenium::WebDriver::Error::NoSuchAlertError
      find(button).click
    end
    browser.switch_to.alert
  end

  def assert_eventually(expected)
    600.times { yield == expected ? break : sleep(0.05) }
    assert_equal expected, yield
  end
end
