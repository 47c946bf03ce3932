# frozen_string_literal: true

Gem::Specification.new do |spec|
  spec.name = "covleaf"
  spec.version = ENV.fetch("COVLEAF_VERSION")
  spec.platform = ENV.fetch("COVLEAF_GEM_PLATFORM")
  spec.summary = "Coverage pages, badges and gates, with a plugin for Jekyll"
  spec.authors = ["The covleaf developers"]
  spec.license = "MIT"
  spec.required_ruby_version = ">= 2.7"
  spec.files = Dir["{exe,lib,libexec,notices}/**/*"]
  spec.bindir = "exe"
  spec.executables = ["covleaf"]
  spec.metadata["rubygems_mfa_required"] = "true"
end
