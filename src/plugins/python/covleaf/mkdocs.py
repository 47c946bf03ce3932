"""Adds covleaf's pages to an MkDocs site and expands `covleaf` fences.

The package is a plugin, `plugins: [covleaf]`. The copy that `covleaf init` writes is a hook,
`hooks: [covleaf_mkdocs.py]`.
"""

import html
import json
import logging
import os
import re
import tempfile
import threading
import time
from pathlib import Path
from typing import Any, Iterator, Optional

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.files import File, Files
from mkdocs.structure.nav import Navigation, Section
from mkdocs.structure.pages import Page

from .program import NO_FENCE, NO_PAGES, Program, ProgramError, placeholder_directory, start_program

log = logging.getLogger("mkdocs.plugins.covleaf")
OUR_FENCE = re.compile(r"(```|~~~) *\{?covleaf", re.IGNORECASE)
ANY_FENCE = re.compile(r"^([ \t>*+\d.-]*)(`{3,}|~{3,})([^`\n]*)\n.*?^[ \t>]*\2", re.M | re.S)
OUR_ASSET = re.compile(r'(<(style|script) class="covleaf[\w-]*">).*?(</\2>)', re.DOTALL)


def walk(items: list[Any]) -> Iterator[Any]:
    for item in items:
        yield item
        yield from walk(item.children or [])


def source_of(item: Any) -> Optional[str]:
    return str(item.file.src_uri) if item.is_page else None


def relink(nav: Navigation) -> None:
    for section in walk(nav.items):
        for child in section.children or []:
            child.parent = section
    nav.pages[:] = [item for item in walk(nav.items) if item.is_page]
    for before, after in zip([None, *nav.pages], [*nav.pages, None]):
        if before:
            before.next_page = after
        if after:
            after.previous_page = before


def without_program(fence: re.Match[str]) -> str:
    return f"{fence[1]}*{NO_FENCE}*" if OUR_FENCE.match(fence[2][-3:] + fence[3]) else fence[0]


def modified(path: str) -> float:
    try:
        return os.path.getmtime(path)
    except OSError:
        return 0


class CovleafPlugin(BasePlugin):  # type: ignore[type-arg]
    def __init__(self) -> None:
        # Outside docs_dir, so that writing pages does not set off another rebuild.
        self.stage = tempfile.TemporaryDirectory(prefix="covleaf-")
        self.program: Optional[Program] = None
        self.site: dict[str, Any] = {}
        self.has_nav = False
        self.named: set[str] = set()  # our pages that `nav` names
        self.assets: dict[str, list[str]] = {}

    def on_startup(self, **_: Any) -> None:
        """Has `mkdocs serve` keep this plugin from one build to the next."""

    def on_post_build(self, **_: Any) -> None:
        if self.program:
            self.program.close()
        self.program = None

    def on_build_error(self, error: Exception) -> None:
        self.on_post_build()

    def ask(self, program: Program, config: MkDocsConfig, **request: str) -> Any:
        try:
            return program.ask(content=config.docs_dir, stage=self.stage.name, **request)
        except ProgramError as error:
            raise PluginError(str(error)) from None

    def add_files(self, paths: list[str], config: MkDocsConfig, files: Files) -> list[File]:
        paths = list(dict.fromkeys(paths))  # two directives may show one image
        added = [File(path, self.stage.name, config.site_dir, config.use_directory_urls)
                 for path in paths]
        # What `covleaf build` has left in docs_dir.
        for copy in [files.get_file_from_path(path) for path in paths]:
            if copy:
                files.remove(copy)
        for file in added:
            setattr(file, "generated_by", "covleaf")  # so that no plugin looks for it in git
            files.append(file)
        return added

    def write_placeholder(self, site: Path, config: MkDocsConfig) -> dict[str, Any]:
        page = placeholder_directory(site, Path(config.docs_dir)) + "/index.md"
        Path(self.stage.name, page).parent.mkdir(parents=True, exist_ok=True)
        Path(self.stage.name, page).write_text(f"# Coverage\n\n{NO_PAGES}\n")
        return {"title": "Coverage", "files": [page], "navigation": [page], "watch": []}

    def on_files(self, files: Files, config: MkDocsConfig) -> Files:
        site = Path(str(config.config_file_path)).parent
        self.on_post_build()
        try:
            self.program = start_program("mkdocs", site, log.warning)
        except ProgramError as error:
            raise PluginError(str(error)) from None
        self.site = (self.ask(self.program, config) if self.program
                     else self.write_placeholder(site, config))
        self.has_nav = bool(config["nav"])
        nav = json.dumps(config["nav"], default=str)
        self.named = {path for path in self.site["files"] if json.dumps(path) in nav}
        for file in self.add_files(self.site["files"], config, files):
            if file.is_documentation_page() and file.src_uri not in self.named:
                Page(None, file, config)  # or MkDocs would report each page that is not in `nav`
        return files

    def place(self, items: list[Any], waiting: list[Section]) -> list[Any]:
        """Moves our section to where the overview first stands, and drops our other pages."""
        listed_for_us = set(self.site["files"]) - self.named
        overview = self.site["navigation"][0]
        placed: list[Any] = []
        for item in items:
            pages = {source_of(below) for below in walk([item]) if below.is_page}
            is_our_directory = overview in pages and pages <= listed_for_us and (
                len(pages) > 1 or not self.has_nav)
            is_overview = source_of(item) == overview and not item.children
            if is_overview and waiting and item.title:
                waiting[0].title = item.title
            if is_overview or is_our_directory:
                placed += [waiting.pop()] if waiting else []
            elif item.children:
                item.children[:] = self.place(item.children, waiting)
                placed += [item] if item.children or item.is_page else []
            elif source_of(item) not in listed_for_us:
                placed.append(item)
        return placed

    # After the plugins that make a navigation, and before Material's blog adds its posts.
    @event_priority(-25)
    def on_nav(self, nav: Navigation, config: MkDocsConfig, files: Files) -> Navigation:
        overview, *modules = [files.get_file_from_path(path) for path in self.site["navigation"]]
        if not overview or self.named - {overview.src_uri}:
            return nav  # the site excludes our pages, or lists them one by one
        section = Section(html.escape(self.site["title"]), [])
        waiting = [section]
        nav.items[:] = self.place(nav.items, waiting) + waiting
        section.children.append(Page("Overview", overview, config))
        section.children.extend(Page(None, file, config) for file in modules if file)
        relink(nav)
        return nav

    # After the plugins that include other files.
    @event_priority(-25)
    def on_page_markdown(self, markdown: str, page: Page, config: MkDocsConfig,
                         files: Files) -> str:
        if getattr(page.file, "generated_by", None) == "covleaf":
            page.edit_url = None
            return markdown
        if not OUR_FENCE.search(markdown):
            return markdown
        if not self.program:
            return ANY_FENCE.sub(without_program, markdown)
        reply = self.ask(self.program, config, page=page.file.src_uri, markdown=markdown)
        self.add_files(reply["files"], config, files)
        return str(reply["markdown"])

    def on_page_content(self, html: str, page: Page, **_: Any) -> str:
        # MkDocs 1.6 checks links to anchors, but overlooks those of a listing.
        if (anchors := getattr(page, "present_anchor_ids", None)) is not None:
            anchors.update(re.findall(r' id="(L\d+)"', html))
        # Its search would index our styles and scripts, so they wait for on_post_page.
        self.assets[page.url] = [asset[0] for asset in OUR_ASSET.finditer(html)]
        return OUR_ASSET.sub(r"\1\3", html)

    def on_post_page(self, output: str, page: Page, **_: Any) -> str:
        assets = iter(self.assets.pop(page.url, []))
        return OUR_ASSET.sub(lambda empty: next(assets, empty[0]), output)

    def on_serve(self, server: LiveReloadServer, **_: Any) -> LiveReloadServer:
        """MkDocs cannot watch a file that is missing, as data is before and during a test run."""
        signal = Path(self.stage.name, "changed")
        signal.touch()
        server.watch(str(signal))
        threading.Thread(target=self.signal_changes, args=[signal], daemon=True).start()
        return server

    def signal_changes(self, signal: Path) -> None:
        shown = last = [modified(path) for path in self.site["watch"]]
        while True:
            time.sleep(0.5)
            now = [modified(path) for path in self.site["watch"]]
            if now == last != shown:  # waits for a file that is still being written
                shown = now
                signal.touch()
            last = now


if __name__ != "covleaf.mkdocs":  # as a hook, the module itself must have the events
    hook = CovleafPlugin()
    globals().update({name: getattr(hook, name) for name in vars(CovleafPlugin)
                      if name.startswith("on_")})
