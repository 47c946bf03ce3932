import os
import sys

project = "Example"
extensions = ["myst_parser"]
html_theme = "sphinx_rtd_theme"
exclude_patterns = ["_build"]

sys.path.insert(0, os.path.dirname(__file__))
extensions.append("covleaf_sphinx")
