# frozen_string_literal: true

# The fenced blocks of the README and of docs/.
module Docs
  Block = Struct.new(:page, :line, :text)

  ROOT = File.expand_path("../..", __dir__)
  PAGES = Dir.glob("{*.md,docs/*.md}", base: ROOT).freeze

  def self.read(page) = File.read(File.join(ROOT, page), encoding: "UTF-8")

  def self.blocks(language)
    PAGES.flat_map do |page|
      read(page).to_enum(:scan, /^```#{language}\n(.*?)^```$/m).map do |text,|
        Block.new(page, Regexp.last_match.pre_match.count("\n") + 2, text)
      end
    end
  end
end
