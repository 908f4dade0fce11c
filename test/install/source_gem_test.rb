# frozen_string_literal: true

require_relative "installing"

# The source gem, compiled as a user's is.
class SourceGemTest < InstallCase
  def test_the_source_gem
    gem = package("gem")
    RUBIES.each do |ruby|
      output_of(*gem_install(ruby, gem), env: gem_home(ruby).merge(ruby == RUBIES.first ? {} : quick_build))
      assert_installed(ruby)
      assert_empty Dir["#{gem_home(ruby)["GEM_HOME"]}/**/target*"]
    end
    # RubyGems keeps two copies of the library. Cargo's files would be hundreds of megabytes.
    assert_operator Dir["#{gem_home(RUBIES.first)["GEM_HOME"]}/**/*"].sum { File.size(_1) }, :<, 20_000_000
  end

  def test_what_other_systems_need
    assert_equal %w[--target x86_64-pc-windows-gnu], CargoBuild.platform_arguments("x64-mingw-ucrt", {})
    assert_includes CargoBuild.platform_arguments("x86_64-linux-musl", {}).last, "target-feature=-crt-static"
    assert_equal %w[--target aarch64-pc-windows-gnullvm], CargoBuild.platform_arguments("aarch64-mingw-ucrt", {})
    assert_equal({ "RUSTFLAGS" => "-g -Ctarget-feature=-crt-static" },
                 CargoBuild.platform_variables("x86_64-linux-musl", { "RUSTFLAGS" => "-g" }))
    assert_empty CargoBuild.platform_variables("x86_64-linux", { "RUSTFLAGS" => "-g" })
    for_libclang = '--target=x86_64-pc-windows-gnu "--sysroot=C:/My Ruby/msys64/ucrt64"'
    assert_equal({ "BINDGEN_EXTRA_CLANG_ARGS" => for_libclang },
                 CargoBuild.platform_variables("x64-mingw-ucrt", { "RI_DEVKIT" => "C:\\My Ruby\\msys64" }))
    assert_empty CargoBuild.platform_arguments("arm64-darwin24", {})
  end
end
