# frozen_string_literal: true

require_relative "browser"

# The page of a draw, open in the browser.
module Page
  include Browser

  private

  def open_page(draw, **style) = visit(write("page.html", draw.render(format: :html, **style)))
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
