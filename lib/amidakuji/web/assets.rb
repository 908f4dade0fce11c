# frozen_string_literal: true

require "cgi/escape"
require_relative "../room"
require_relative "reply"
require_relative "scripts"

module Amidakuji
  class Web
    # The pages, and the style and scripts that they load. Those begin with what a draw's page has.
    module Assets
      FOLDER = File.join(__dir__, "assets")

      def self.read(*names) = names.map { |name| File.read(File.join(FOLDER, name), encoding: "UTF-8") }.join("\n")

      FILES = SCRIPTS.transform_values { |names| Reply.new(:js, Native::Page.part(:script) + read(*names)) }
                     .merge("room.css" => Reply.new(:css, Native::Page.part(:style) + read("room.css", "lobby.css")))
                     .freeze

      # +name+ is "form" or "room", and +base+ the path under which the application is mounted.
      def self.page(name, base, status: 200)
        parts = { name:, base: CGI.escapeHTML(base), main: read("#{name}.html"),
                  noscript: Native::Page.part(:noscript) }
        Reply.new(:html, format(read("layout.html"), parts), status:)
      end
    end
  end
end
