"""Adds covleaf's pages to a Sphinx site and expands its directives.

The package is the extension "covleaf". The copy that `covleaf init` writes is "covleaf_sphinx".
"""

import contextlib
import multiprocessing
import re
from pathlib import Path
from typing import Any, ContextManager, Optional
from urllib.parse import unquote

from docutils import nodes
from sphinx import addnodes
from sphinx.application import Sphinx
from sphinx.errors import SphinxError
from sphinx.parsers import Parser
from sphinx.util import logging
from sphinx.util.docutils import SphinxDirective
from sphinx.util.nodes import make_refnode

from .nodes import Converter, path_in_site
from .program import NO_FENCE, NO_PAGES, Program, ProgramError, placeholder_directory, start_program

log = logging.getLogger(__name__)
SUFFIX = ".covleaf"
PLACEHOLDER = f"<h1>Coverage</h1><p>{NO_PAGES}</p>"
# pdflatex stops at any character that it does not know.
FOR_PDFLATEX = str.maketrans({"▲": "", "▼": "", "↳": "-", "›": "/", "\u2003": " "})
UNKNOWN_TO_PDFLATEX = re.compile("[^ -ÿ\n…]")


class CovleafError(SphinxError):
    category = "Coverage error"


class Build:
    """One run of Sphinx."""

    def __init__(self, app: Sphinx) -> None:
        self.app = app
        self.source = Path(app.srcdir)
        builder = app.builder
        self.shows_svg = "image/svg+xml" in builder.supported_image_types
        self.has_all_pages = builder.format == "html" and builder.name != "singlehtml"
        self.uses_pdflatex = builder.format == "latex" and app.config.latex_engine == "pdflatex"
        # The processes that read in parallel share the program's pipes.
        self.lock: ContextManager[Any] = (
            multiprocessing.Lock() if app.parallel > 1 else contextlib.nullcontext())
        self.placeholder = self.source / placeholder_directory(self.source, self.source) / (
            "index" + SUFFIX)
        self.remove_placeholder()
        try:
            self.program: Optional[Program] = start_program("sphinx", self.source, self.warn)
        except ProgramError as error:
            raise CovleafError(str(error)) from None
        navigation = self.ask()["navigation"] if self.program else [self.write_placeholder()]
        self.listed = [path.removesuffix(SUFFIX) for path in navigation]
        self.overview = self.listed[0]
        self.label_depth: Optional[int] = None

    def warn(self, message: str) -> None:
        log.warning("%s", message)

    def ask(self, **request: object) -> Any:
        assert self.program
        try:
            with self.lock:
                return self.program.ask(content=str(self.source), png=not self.shows_svg, **request)
        except ProgramError as error:
            raise CovleafError(str(error)) from None

    def write_placeholder(self) -> str:
        if not self.placeholder.exists():
            self.placeholder.parent.mkdir(parents=True, exist_ok=True)
            self.placeholder.write_text(PLACEHOLDER)
        return self.placeholder.relative_to(self.source).as_posix()

    def remove_placeholder(self) -> None:
        with contextlib.suppress(OSError):
            if self.placeholder.read_bytes() == PLACEHOLDER.encode():
                self.placeholder.unlink()
                self.placeholder.parent.rmdir()

    def close(self) -> None:
        self.remove_placeholder()
        if self.program:
            self.program.close()

    def is_ours(self, docname: str) -> bool:
        return (self.source / (docname + SUFFIX)).is_file()

    def text(self, text: str) -> str:
        if not self.uses_pdflatex:
            return text
        return UNKNOWN_TO_PDFLATEX.sub("?", text.translate(FOR_PDFLATEX))

    def link(self, url: str, inside: list[Any]) -> list[Any]:
        here = self.app.env.docname
        path, _, line = unquote(url).partition("#")
        if not path.endswith(SUFFIX):
            return [nodes.reference("", "", *inside, refuri=url, internal=not path)]
        page = path_in_site(here, path).removesuffix(SUFFIX)
        if not self.has_all_pages and page not in self.listed:
            return inside  # a book has only the pages of its toctrees
        return [addnodes.pending_xref("", nodes.inline("", "", *inside), refdoc=here, refdomain="",
                                      reftype="covleaf", reftarget=page, anchor=line)]

    def image(self, url: str, alt: str) -> list[Any]:
        if "://" in url:
            return [nodes.image(uri=url, alt=alt)]
        path = path_in_site(self.app.env.docname, unquote(url))
        path = path if self.shows_svg else path.removesuffix(".svg").removesuffix(".png") + ".png"
        if not (self.source / path).is_file():
            return [nodes.Text(self.text(alt))]
        return [nodes.image(uri="/" + path, alt=alt)]

    def convert(self, html: str, parent: Any) -> None:
        prefix = "" if self.has_all_pages else self.app.env.docname
        Converter(self.text, self.link, self.image).convert(html, parent, prefix)

    def expand(self, directives: str, line: int) -> list[Any]:
        env = self.app.env
        env.note_reread()  # the data may change while the page does not
        html = f"<p><em>{NO_FENCE}</em></p>"
        if self.program:
            page = Path(env.doc2path(env.docname, False)).as_posix()
            fence = f"```covleaf\n{directives}\n```\n"
            html = self.ask(page=page, markdown=fence, line=line, base_url="")["html"]
        holder = nodes.container()
        self.convert(html, holder)
        return list(holder.children)

    def toctree(self, pages: list[str]) -> Any:
        toctree = addnodes.toctree(
            parent=self.app.env.docname, entries=[(None, page) for page in pages],
            includefiles=pages, maxdepth=-1, caption=None, glob=False, hidden=True,
            includehidden=False, numbered=0, titlesonly=False)
        return nodes.compound("", toctree, classes=["toctree-wrapper"])


# By source directory, since Sphinx pickles whatever its environment holds.
builds: dict[str, Build] = {}


def build_of(env: Any) -> Build:
    return builds[str(env.srcdir)]


class PageParser(Parser):
    supported = ("covleaf",)

    def parse(self, inputstring: str, document: Any) -> None:
        build = build_of(document.settings.env)
        build.convert(inputstring, document)
        if build.app.env.docname == build.overview and (top := document.next_node(nodes.section)):
            # Before any subsection, under which Sphinx would file the pages.
            top.insert(1, build.toctree(build.listed[1:]))


class Covleaf(SphinxDirective):
    """`.. covleaf:: badge` in reStructuredText, and a {covleaf} fence in MyST."""

    has_content = True

    def run(self) -> list[Any]:
        return build_of(self.env).expand("\n".join(self.content), self.lineno)


def start(app: Sphinx) -> None:
    builds[str(app.env.srcdir)] = Build(app)


def finish(app: Sphinx, error: Optional[Exception]) -> None:
    build_of(app.env).close()


def outdated(app: Sphinx, env: Any, *_: object) -> list[str]:
    """Builders share what has been read, and our pages are read for one of them."""
    build = build_of(env)
    env.covleaf_entry = getattr(env, "covleaf_entry", build.overview)
    before, env.covleaf_builder = getattr(env, "covleaf_builder", None), app.builder.name
    pages = env.found_docs if before != app.builder.name else env.found_docs & {build.overview}
    return [page for page in pages if build.is_ours(page)]


def expand_fences(build: Build, doctree: Any) -> None:
    for block in list(doctree.findall(nodes.literal_block)):
        if str(block.get("language")).lower() == "covleaf":
            block.parent.replace(block, build.expand(block.astext(), block.line or 1))


def edit_toctrees(app: Sphinx, doctree: Any) -> None:
    env: Any = app.env
    build = build_of(env)
    toctrees = list(doctree.findall(addnodes.toctree))
    for toctree in toctrees:
        if toctree["glob"]:  # takes the overview alone, which lists the rest
            drop = {page for page in toctree["includefiles"] if build.is_ours(page)}
            drop.discard(build.overview)
            toctree["entries"] = [entry for entry in toctree["entries"] if entry[1] not in drop]
            toctree["includefiles"] = [page for page in toctree["includefiles"] if page not in drop]
    is_placed = any(build.overview in toctree["includefiles"] for toctree in toctrees)
    if env.docname == app.config.root_doc and not is_placed:
        doctree += build.toctree([page for page in [env.covleaf_entry] if page in env.found_docs])


def before_collectors(app: Sphinx, doctree: Any) -> None:
    build = build_of(app.env)
    if not build.is_ours(app.env.docname):
        expand_fences(build, doctree)
        edit_toctrees(app, doctree)
    elif "autosectionlabel_maxdepth" in app.config:
        # Our headings repeat, and must not take the labels of the user's.
        build.label_depth = app.config["autosectionlabel_maxdepth"]
        app.config["autosectionlabel_maxdepth"] = -1


def after_collectors(app: Sphinx, doctree: Any) -> None:
    build = build_of(app.env)
    if build.is_ours(app.env.docname):
        app.env.metadata[app.env.docname]["orphan"] = ""
        if "autosectionlabel_maxdepth" in app.config:
            app.config["autosectionlabel_maxdepth"] = build.label_depth


def place_overview(app: Sphinx, env: Any) -> list[str]:
    """The root page lists the overview unless another does, which is known once all are read."""
    build, root = build_of(env), app.config.root_doc
    is_placed = any(build.overview in pages and page != root
                    for page, pages in env.toctree_includes.items())
    entry = build.overview if build.overview in env.found_docs and not is_placed else None
    if entry == env.covleaf_entry or root not in env.found_docs:
        return []
    env.covleaf_entry = entry
    app.emit("env-purge-doc", env, root)
    env.clear_doc(root)
    with logging.suppress_logging():  # its warnings have been given
        app.builder.read_doc(root)
    return [root]


def resolve_link(app: Sphinx, env: Any, link: Any, inside: Any) -> Any:
    """Sphinx's own links to a page lose the markup of their text."""
    if link["reftype"] != "covleaf":
        return None
    anchor = link["anchor"] if build_of(env).has_all_pages else ""
    return make_refnode(app.builder, link["refdoc"], link["reftarget"], anchor, inside)


def hide_source(app: Sphinx, page: str, template: str, context: dict[str, Any], _: Any) -> None:
    """Our pages are in no repository, where a theme would offer to edit them."""
    if build_of(app.env).is_ours(page):
        context.update(sourcename="", page_source_suffix="", display_github=False,
                       display_gitlab=False, display_bitbucket=False)


def setup(app: Sphinx) -> dict[str, Any]:
    app.add_source_suffix(SUFFIX, "covleaf")
    app.add_source_parser(PageParser)
    app.add_directive("covleaf", Covleaf)
    app.connect("builder-inited", start)
    app.connect("env-get-outdated", outdated)
    app.connect("doctree-read", before_collectors, priority=100)
    app.connect("doctree-read", after_collectors, priority=900)
    app.connect("env-updated", place_overview, priority=100)
    app.connect("missing-reference", resolve_link, priority=100)
    app.connect("html-page-context", hide_source)
    app.connect("build-finished", finish)
    return {"parallel_read_safe": True, "parallel_write_safe": True}
