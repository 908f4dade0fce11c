# frozen_string_literal: true

require_relative "browser"

# The page of a draw, open in the browser.
module Page
  include Browser

  private

  # Each has a name of its own, since opening the same address again would be a reload.
  def open_page(draw, **style) = visit(write("#{Amidakuji.new_seed}.html", draw.render(format: :html, **style)))
  def prizes = shown("#board .prize")
  def results = shown("#results li")
  def announcement = shown("#announcement").join
  def sentence((name, prize)) = "#{name} → #{prize == "-" ? "No prize" : prize}"

  def tap_name(position)
    browser.execute_script(<<~JS, position)
      document.querySelectorAll(".start")[arguments[0]].dispatchEvent(new MouseEvent("click"));
    JS
  end
end
