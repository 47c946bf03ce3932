site_name: Example
theme:
  name: material
  font: false
markdown_extensions:
  - pymdownx.highlight
  - pymdownx.superfences
  - pymdownx.snippets
hooks: [covleaf_mkdocs.py]
