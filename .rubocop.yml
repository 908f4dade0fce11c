AllCops:
  TargetRubyVersion: 3.1
  NewCops: enable
  SuggestExtensions: false
  Exclude: ["target/**/*", "fuzz/target/**/*", "vendor/**/*", "node_modules/**/*"]

Style/StringLiterals:
  EnforcedStyle: double_quotes
Style/StringLiteralsInInterpolation:
  EnforcedStyle: double_quotes

# `Board === other` asks nothing of `other`, which may be any object that a caller made.
Style/CaseEquality:
  Enabled: false
# The tests load their own dumps.
Security/MarshalLoad:
  Exclude: ["test/**/*"]

# The baseline of the benchmark is written for speed alone, and a test reads best as one story.
Metrics:
  Exclude: ["bench/pure_ruby.rb", "test/**/*"]
Metrics/AbcSize:
  Max: 24
  CountRepeatedAttributes: false
Metrics/CyclomaticComplexity:
  Max: 8
Metrics/MethodLength:
  Max: 15
# A table of flags is long, and is no harder to read for that.
Metrics/ModuleLength:
  CountAsOne: ["hash"]
Metrics/ParameterLists:
  Max: 6
