# frozen_string_literal: true

# What a checker pastes from a chat, and the answer that both verifiers owe them.
module Pasted
  # The words that were given, what is typed for them, and the answer.
  WORDS = [*["「りんご」「かわ」", "りんご。かわ。", "りんご・かわ", "合言葉：りんご、かわ"].map { [%w[りんご かわ], _1, :neither] },
           *["apple/river", "Words: apple, river", "> apple, river.", "[10:02] Mika: apple river", "apple \u0378"]
             .map { [%w[apple river], _1, :neither] },
           [%w[apple river.], "apple river", :neither], [%w[don't], "dont", :neither], [[], "Words: (none)", :neither],
           [%w[apple river], "RIVER、apple", :yes], [%w[apple river], "Words: apple", :no],
           [%w[apple river], "apple/river/seven", :no], [%w[apple 🍎], "apple 🍌", :no]].freeze

  def self.fingerprints(own)
    other = own.reverse
    { "The fingerprint is #{own}." => :yes, "[10:02] Mika: #{own}" => :yes, "Dave:#{own.upcase}、封印" => :yes,
      "> #{own[0, 40]} > #{own[40..]}" => :yes, own[0, 60] => :neither, "#{own} or #{other}" => :neither,
      "#{own}0" => :neither, "see above" => :neither, "The fingerprint is #{other}." => :no }
  end

  def self.records(json)
    [%("#{json}"), "`#{json}`", "```json\n#{json}\n```", "Here it is: #{json}.", "Mika: #{json}", json.gsub(/^/, "> ")]
  end

  # The record with a key that nothing reads, and that key.
  def self.with_stray_keys(record)
    [*%w[weights after reserves].map { [record.merge(_1 => 1), _1] },
     [record.merge("results" => record["results"].map { _1.merge("bonus" => "car") }), "bonus"]]
  end
end
