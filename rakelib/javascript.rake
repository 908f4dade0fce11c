# frozen_string_literal: true

namespace :lint do
  # Each page's scripts are checked together, as the browser runs them.
  task :javascript do
    scripts = { "verify.js" => File.read("docs/verify.html", encoding: "UTF-8")[%r{<script>(.*)</script>}m, 1] }
    mkdir_p "target/javascript", verbose: false
    sh "npm ci --silent --no-audit --no-fund" unless File.directory?("node_modules")
    scripts.each do |name, source|
      path = "target/javascript/#{name}"
      File.write(path, source)
      sh "npx eslint --max-warnings 0 #{path}"
      sh "npx tsc --allowJs --checkJs --noEmit --strict --target es2023 --lib es2023,dom,dom.iterable #{path}"
    end
  end
end
