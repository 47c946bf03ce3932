- id: covleaf-inject
  name: coverage in the README is current
  description: >-
    Installs covleaf unless it is on PATH. Name the files under `inject.into` in covleaf.yml.
  entry: src/packaging/pre-commit.sh inject --check
  language: script
  pass_filenames: false
  always_run: true
