# frozen_string_literal: true

# Each page's scripts, joined as the browser gets them.
module PageScripts
  # The core writes these two above the scripts.
  WORDS = "/** @type {string[]} */ const LANGUAGES = [];\n/** @type {Record<string, string[]>} */ const WORDS = {};\n"

  def self.read(*paths) = paths.map { |path| File.read(path, encoding: "UTF-8") }.join

  def self.all
    shared = WORDS + read(*Dir["ext/core/src/vector/page/*.js"])
    web = ->(*names) { shared + read(*names.map { |name| "lib/amidakuji/web/assets/#{name}.js" }) }
    { "verify.js" => read("docs/verify.html")[%r{<script>(.*)</script>}m, 1], "page.js" => "#{shared}startPage();\n",
      "form.js" => "/* exported startPage, keep, forget, notifyOnline, isFinal */\n" \
                   "#{web.call(*%w[server kept stakes form])}",
      "room.js" => web.call(*%w[server kept stakes seats lobby host unfolded room]) }
  end
end

namespace :lint do
  task :javascript do
    mkdir_p "target/javascript", verbose: false
    sh "npm ci --silent --no-audit --no-fund" unless File.directory?("node_modules")
    PageScripts.all.each do |name, source|
      path = "target/javascript/#{name}"
      File.write(path, source)
      sh "npx eslint --max-warnings 0 #{path}"
      # iOS 15 has all of ES2021, and not all of what came later.
      sh "npx tsc --allowJs --checkJs --noEmit --strict --target es2021 --lib es2021,dom,dom.iterable #{path}"
    end
  end
end
