# frozen_string_literal: true

require_relative "../lib/amidakuji/web/scripts"
require_relative "../verifier/build"

# Each page's scripts, joined as the browser gets them.
module PageScripts
  # The core writes these two above the scripts.
  WORDS = "/** @type {string[]} */ const LANGUAGES = [];\n/** @type {Record<string, string[]>} */ const WORDS = {};\n"

  def self.read(*paths) = paths.map { |path| File.read(path, encoding: "UTF-8") }.join

  def self.all
    shared = WORDS + read(*Dir["ext/core/src/vector/page/*.js"])
    web = Amidakuji::Web::SCRIPTS.transform_values do |names|
      shared + read(*names.map { |name| "lib/amidakuji/web/assets/#{name}" })
    end
    { "verify.js" => "#{Verifier.script}startPage();\n", "page.js" => "#{shared}startPage();\n",
      "form.js" => "/* exported startPage, keep, forget, notifyOnline, isFinal */\n#{web["form.js"]}",
      "room.js" => web["room.js"] }
  end
end

FORMATTED = "{site,verifier,test/verifier}/**/*.{js,mjs,ts,tsx,css,json}"

directory "target/javascript"

file("node_modules/.package-lock.json" => "package-lock.json") { sh "npm ci --silent --no-audit --no-fund" }
task npm: "node_modules/.package-lock.json"

desc "Join the modules of verifier/ into docs/verify.html"
task(:verifier) { File.write(Verifier::PAGE, Verifier.page) }

desc "Format the Rust, the app and the verifier"
task format: :npm do
  %w[. fuzz ext/wasm].each { |project| sh "cargo fmt --all --manifest-path #{project}/Cargo.toml" }
  sh "npx", "prettier", "--log-level", "warn", "--write", FORMATTED
  Rake::Task[:verifier].invoke
end

namespace :lint do
  task javascript: [:npm, "target/javascript"] do
    PageScripts.all.each { |name, source| File.write("target/javascript/#{name}", source) }
    sh "npx", "prettier", "--log-level", "warn", "--check", FORMATTED
    sh "npx eslint --max-warnings 0 target/javascript verifier test/verifier"
    sh "npx tsc --project verifier"
    # iOS 15 has all of ES2021, and not all of what came later.
    %w[page form room].each do |name|
      sh "npx tsc --allowJs --checkJs --noEmit --strict --target es2021 --lib es2021,dom,dom.iterable " \
         "target/javascript/#{name}.js"
    end
  end
end
