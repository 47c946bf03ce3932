"""Adds covleaf's pages to a Sphinx site and expands its directives. Written by `covleaf init`.

sys.path.insert(0, os.path.dirname(__file__))
extensions.append("covleaf_sphinx")
"""

import json
import os
import subprocess
from typing import Any

from docutils.nodes import Node
from docutils.utils import new_document
from myst_parser.sphinx_ import Parser
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment
from sphinx.errors import SphinxError
from sphinx.util import logging
from sphinx.util.docutils import SphinxDirective

log = logging.getLogger(__name__)
written: dict[str, Any] = {}


class CovleafError(SphinxError):
    category = "Coverage error"


def call(env: BuildEnvironment, **request: object) -> Any:
    try:
        run = subprocess.run(
            [os.environ.get("COVLEAF", "covleaf"), "plugin", "sphinx", "--quiet"],
            input=json.dumps(dict(request, protocol=1, content=str(env.srcdir))),
            cwd=env.srcdir,
            capture_output=True,
            encoding="utf-8",
        )
    except OSError as error:
        raise CovleafError(f"{error}; put covleaf on PATH, or its path in COVLEAF") from None
    if run.returncode:
        raise CovleafError(run.stderr.strip())
    for warning in run.stderr.splitlines():
        log.warning("%s", warning)
    return json.loads(run.stdout)


def current_page(env: BuildEnvironment) -> str:
    return str(env.doc2path(env.docname, False))


def expand(env: BuildEnvironment, markdown: str, line: int = 1) -> str:
    expanded = str(call(env, page=current_page(env), markdown=markdown, line=line)["markdown"])
    if expanded != markdown:
        env.note_reread()  # the data may change while the page does not
    return expanded


class Covleaf(SphinxDirective):
    """For reStructuredText: `.. covleaf:: badge`."""

    has_content = True

    def run(self) -> list[Node]:
        fence = "\n".join(["```covleaf", *self.content, "```"])
        document = new_document(self.state.document["source"], self.state.document.settings)
        Parser().parse(expand(self.env, fence, self.content_offset), document)
        return list(document.children)


def write_pages(app: Sphinx) -> None:
    written.update(call(app.env))


def edit_source(app: Sphinx, docname: str, source: list[str]) -> None:
    page = current_page(app.env)
    is_markdown = page.endswith(".md")
    if is_markdown and "covleaf" in source[0] and page not in written["files"]:
        source[0] = expand(app.env, source[0])
    overview = written["navigation"][0].removesuffix(".md")
    if docname == app.config.root_doc and overview not in source[0].split():
        app.env.note_reread()  # `out` may change while the page does not
        source[0] += (
            f"\n\n```{{toctree}}\n:hidden:\n\n/{overview}\n```\n"
            if is_markdown
            else f"\n\n.. toctree::\n   :hidden:\n\n   /{overview}\n"
        )


def setup(app: Sphinx) -> dict[str, bool]:
    app.setup_extension("myst_parser")
    app.add_directive("covleaf", Covleaf)
    app.connect("builder-inited", write_pages)
    app.connect("source-read", edit_source)
    return {"parallel_read_safe": True, "parallel_write_safe": True}
