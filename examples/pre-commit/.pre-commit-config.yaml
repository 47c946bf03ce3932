repos:
  - repo: local
    hooks:
      - id: covleaf-inject
        name: coverage in the README is current
        entry: covleaf inject --into README.md --check
        language: system
        pass_filenames: false
        always_run: true
