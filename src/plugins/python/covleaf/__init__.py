"""Coverage pages for MkDocs, `plugins: [covleaf]`, and for Sphinx, `extensions = ["covleaf"]`."""

from typing import Any


def setup(app: Any) -> dict[str, Any]:
    """Sphinx's entry point. The import is here, since a site for MkDocs has no Sphinx."""
    from . import sphinx

    return sphinx.setup(app)
