# frozen_string_literal: true

require_relative "../test_helper"
require_relative "../support/docs"

# The manual's examples. The blocks of one page share a folder and their variables.
class DocsTest < TestCase
  # What a line gives, after `# =>`, or the class and the message that it raises, after `# raises`.
  CLAIM = /^(?<code>.*\S) +# (?:=> (?<value>.+)|raises (?<error>\S+): (?<message>.+))$/

  Docs.blocks("ruby").group_by(&:page).each do |page, blocks|
    define_method("test_the_ruby_in_#{page}") do
      scope = binding
      Dir.chdir(prepared_folder) { blocks.each { |block| scope.eval(with_assertions(block.text), page, block.line) } }
    end
  end

  Docs.blocks("console").group_by(&:page).each do |page, blocks|
    define_method("test_the_commands_in_#{page}") do
      env = { "PATH" => [RbConfig::CONFIG["bindir"], File.join(ROOT, "bin"), ENV.fetch("PATH")].join(":") }
      prepared_folder
      blocks.map(&:text).join.scan(/^\$ (.*)\n((?:(?!\$ ).*\n)*)/) do |command, shown|
        assert_match pattern(shown), capture("sh", "-c", "exec 2>&1; #{command}", env:).first, command
      end
    end
  end

  def test_the_boards_in_the_manual_are_the_same_board
    pictures = Docs.blocks("board")
    refute_empty pictures
    pictures.each { |block| assert_equal [3, 1, 2], Board.parse(block.text).destinations, block.text }
  end

  def test_each_picture_is_what_its_command_draws
    commands = Docs.blocks("console").map(&:text).join.scan(/^\$ amidakuji (draw .* -o (\w+\.svg))$/)
    assert_equal Dir.glob("*.svg", base: File.join(ROOT, "docs")), commands.map(&:last).sort
    prepared_folder
    commands.each do |command, name|
      amidakuji(*command.shellsplit)
      assert_equal read(name), Docs.read("docs/#{name}")
    end
  end

  def test_links_lead_somewhere
    Docs::PAGES.each do |page|
      targets = Docs.read(page).scan(/\]\(([^)#:]+)[)#]/).flatten
      targets.each { |target| assert_path_exists File.join(ROOT, File.dirname(page), target) }
    end
  end

  private

  def prepared_folder = folder.tap { FileUtils.cp_r([File.join(ROOT, "puzzles"), *Dir[fixture("tables/*")]], _1) }

  # `…` stands for what differs from run to run.
  def pattern(shown) = /\A#{shown.split("…", -1).map { Regexp.escape(_1) }.join(".*")}\z/m

  def with_assertions(source)
    source.sub(/^require "amidakuji"$/, "").gsub(CLAIM) do
      Regexp.last_match.named_captures.transform_keys(&:to_sym) => { code:, value:, error:, message: }
      value ? "assert_equal([#{value}], [(#{code})])" : "assert_refused(#{error}, #{message.dump}) { #{code} }"
    end
  end
end
