# frozen_string_literal: true

# What a checker pastes from a chat, and the answer that both verifiers owe them.
module Pasted
  # The words that were given, what is typed for them, and the answer.
  WORDS = [
    *["「りんご」「かわ」", "りんご。かわ。", "合言葉：りんご、かわ", "合言葉は「りんご」「かわ」です", "りんごとかわ"]
      .map { [%w[りんご かわ], _1, :neither] },
    *["apple/river", 'The words were "apple" and "river".', "Ann: apple\nBo: river\n10:32", "apple river seven",
      "apple \u0378"].map { [%w[apple river], _1, :neither] },
    [%w[사과 강], "사과와 강입니다", :neither], [%w[7 a], "Ann: a\n[10:07] Dana: 7", :neither], [[], "Words: (none)", :neither],
    [%w[apple river], "RIVER、apple", :yes],
    [%w[apple river], "Words: apple", :no], [%w[apple river.], "apple river", :no], [%w[don't], "dont", :no],
    [%w[apple app], "apple", :no], [%w[apple pp], '"apple"', :no], [%w[apple 🍎], "apple 🍌", :no]
  ].freeze

  def self.fingerprints(own)
    other = own.reverse
    { "The fingerprint is #{own}." => :yes, "[10:02] Mika: #{own}" => :yes, "Dave:#{own.upcase}、封印" => :yes,
      "> #{own[0, 40]} > #{own[40..]}" => :yes, "#{own} 10:32" => :yes, own[0, 60] => :neither,
      "#{own[4..]} 10:32" => :neither, "#{own[2, 60]}… 10:32" => :neither,
      "#{own[1, 62]}10:32" => :neither, "#{own} or #{other}" => :neither, "#{own}0" => :neither,
      "see above" => :neither, "The fingerprint is #{other}." => :no, "#{other[0, 32]} #{other[32..]}" => :no }
  end

  def self.records(json)
    [%("#{json}"), "`#{json}`", "```json\n#{json}\n```", "Here it is: #{json}.", "Mika: #{json}", json.gsub(/^/, "> "),
     json.gsub(/^ +/) { "\u00a0" * _1.size }, json.gsub(/^ +/, "\u3000"), "#{json} :-}", "{sigh} #{json}\n{x}"]
  end

  # The record with a key that nothing reads, and that key.
  def self.with_stray_keys(record)
    [*%w[weights after reserves].map { [record.merge(_1 => 1), _1] },
     [record.merge("results" => record["results"].map { _1.merge("bonus" => "car") }), "bonus"]]
  end
end
