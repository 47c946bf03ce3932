AllCops:
  NewCops: enable
  SuggestExtensions: false
  TargetRubyVersion: 2.7
Layout/LineLength:
  Max: 100
Metrics/AbcSize:
  Max: 25
Metrics/MethodLength:
  Max: 15
Style/StringLiterals:
  EnforcedStyle: double_quotes
