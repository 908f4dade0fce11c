# frozen_string_literal: true

# Joins the verifier's modules into the one file that sceptics get. Nothing is minified or renamed, so that
# the page's source reads as these files do.
module Verifier
  PAGE = File.expand_path("../docs/verify.html", __dir__)
  # In the order of reading. The one thing that loading needs is confusables.js before look-alikes.js.
  MODULES = %w[check/check.js types.js check/claims.js check/witnessed.js files/*.js changes/*.js method/*.js
               method/search/*.js page/*.js *.js check/look-alikes.js].freeze
  IMPORT = %r{^(?:import [^;]+;|/\*\* @import .+ \*/)\n}

  class << self
    def page
      parts = { "{{style}}" => read("page/page.css").chomp, "{{script}}" => script.chomp }
      read("page/page.html").gsub(/\{\{\w+\}\}/, parts)
    end

    def script
      paths = MODULES.flat_map { |pattern| Dir.glob(pattern, base: __dir__) }.uniq
      paths.map { |path| "// ===== #{path} =====\n#{without_imports(read(path))}" }.join("\n")
    end

    private

    def read(path) = File.read(File.join(__dir__, path), encoding: "UTF-8")
    def without_imports(source) = source.gsub(IMPORT, "").gsub(/^export /, "").gsub(/\n{3,}/, "\n\n")
  end
end
