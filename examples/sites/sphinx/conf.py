import os
import sys

project = "Example"
extensions = ["myst_parser"]
exclude_patterns = ["_build"]

sys.path.insert(0, os.path.dirname(__file__))
extensions.append("covleaf_sphinx")
