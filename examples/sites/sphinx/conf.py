import os
import sys

project = "Example"
extensions = ["myst_parser"]
html_theme = "furo"
html_title = project
exclude_patterns = ["_build"]

sys.path.insert(0, os.path.dirname(__file__))
extensions.append("covleaf_sphinx")
