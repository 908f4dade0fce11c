# frozen_string_literal: true

require "rubygems/package"
require_relative "installing"

# Each other way to get the gem, from a copy of the checkout.
class OtherRoutesTest < InstallCase
  def test_the_platform_gem_needs_neither_cargo_nor_libclang
    RUBIES.each do |ruby|
      gem = package("gem:native", "RUBIES" => ruby, **quick_build)
      output_of(*gem_install(ruby, gem), env: gem_home(ruby).merge(NO_TOOLS))
      assert_installed(ruby)
      output_of("rake", "-C", ROOT, "gem:try", env: { "RUBIES" => ruby })
      refute_match(/RPATH|RUNPATH/, output_of("readelf", "-d", *Dir["#{gem_home(ruby)["GEM_HOME"]}/**/*.so"]))
    end
  end

  def test_a_platform_gem_claims_only_what_it_serves
    FileUtils.rm(Dir["#{ROOT}/pkg/**/*.gem"])
    package("gem:native", quick_build)
    specs = Dir["#{ROOT}/pkg/**/*.gem"].map { Gem::Package.new(_1).spec }
    refute_empty specs
    specs.each do |spec|
      versions = %w[3.0 3.1 3.2 3.3 3.4 4.0 4.1]
      claimed = versions.select { spec.required_ruby_version.satisfied_by?(Gem::Version.new(_1)) }
      assert_equal spec.files.grep(/\.so\z/).map { _1[/\d\.\d/] }.sort, claimed
      assert_match(/-linux-(gnu|musl)\z/, spec.original_platform.to_s)
    end
  end

  def test_a_build_target_in_the_environment
    env = quick_build.merge("CARGO_BUILD_TARGET" => output_of("rustc", "-vV")[/^host: (.+)/, 1])
    output_of(*gem_install(RbConfig.ruby, package("gem")), env: gem_home(RbConfig.ruby).merge(env))
    assert_installed(RbConfig.ruby)
  end

  def test_a_missing_tool_is_one_sentence
    install = gem_install(RbConfig.ruby, package("gem"))
    { "PATH" => CargoBuild::NO_CARGO, "LIBCLANG_PATH" => CargoBuild::NO_LIBCLANG }.each do |variable, sentence|
      _, err, status = capture(*install, env: gem_home(RbConfig.ruby).merge(NO_TOOLS.slice(variable)))
      assert_equal 1, status
      assert_includes err, "extconf.rb\n#{CargoBuild::TAKES_A_WHILE}#{sentence}\n\nextconf failed"
    end
  end

  def test_a_git_url_in_a_gemfile
    git = %w[git -C copy -c user.name=test -c user.email=test@example.invalid]
    copy_checkout
    [%w[init], %w[add .], %w[commit -m test]].each { output_of(*git, *_1) }
    write("Gemfile", %(gem "amidakuji", git: "file://#{folder}/copy"\n))
    env = { "BUNDLE_PATH" => "#{folder}/bundle" }
    output_of("bundle", "install", env: env.merge(quick_build))
    env["CARGO"] = "/nonexistent"
    assert_equal ["true[2, 1]", "", 0], capture("bundle", "exec", "ruby", "-e", USE, env:)
    assert_equal SOLVED, output_of("bundle", "exec", "amidakuji", *SOLVE, env:)
  end

  def test_a_checkout_builds_itself_once_however_many_ask
    copy_checkout
    env = quick_build
    run = -> { capture(RbConfig.ruby, "copy/bin/amidakuji.rb", *SOLVE, env:) }
    building = CargoBuild::TAKES_A_WHILE
    assert_equal [[SOLVED, "", 0], [SOLVED, building, 0]], Array.new(2) { Thread.new(&run) }.map(&:value).sort
    FileUtils.touch("#{folder}/copy/ext/core/src/board/trace.rs")
    assert_equal [building, ""], Array.new(2) { run.call[1] }
  end

  private

  def copy_checkout
    output_of("git", "-C", ROOT, "ls-files", "-z", "-co", "--exclude-standard").split("\0").each do |file|
      FileUtils.mkdir_p(File.dirname("#{folder}/copy/#{file}"))
      FileUtils.cp(File.join(ROOT, file), "#{folder}/copy/#{file}", preserve: true)
    end
  end
end
