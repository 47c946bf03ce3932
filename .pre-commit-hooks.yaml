- id: covleaf-inject
  name: coverage in the README is current
  description: Runs the covleaf on PATH. Name the files under `inject.into` in covleaf.yml.
  entry: covleaf inject --check
  language: system
  pass_filenames: false
  always_run: true
