"""Adds covleaf's pages to an MkDocs site and expands `covleaf` fences. Written by `covleaf init`.

hooks:
  - covleaf_mkdocs.py
"""

import html
import json
import logging
import os
import subprocess
import tempfile
import threading
import time
from pathlib import Path
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page
from mkdocs.utils import nest_paths

log = logging.getLogger("mkdocs.plugins.covleaf")
# Outside docs_dir, so that writing pages does not set off another rebuild.
stage = tempfile.TemporaryDirectory(prefix="covleaf-")
watched: list[str] = []
with_tables: set[str] = set()


def call(config: MkDocsConfig, files: Files, **request: str) -> Any:
    """Runs covleaf, and adds the files that it wrote to the site."""
    try:
        run = subprocess.run(
            [os.environ.get("COVLEAF", "covleaf"), "plugin", "mkdocs", "--quiet"],
            input=json.dumps(dict(request, protocol=1, content=config.docs_dir, stage=stage.name)),
            cwd=Path(str(config.config_file_path)).parent,
            capture_output=True,
            encoding="utf-8",
        )
    except OSError as error:
        raise PluginError(f"{error}; put covleaf on PATH, or its path in COVLEAF") from error
    if run.returncode:
        raise PluginError(run.stderr.strip())
    for warning in run.stderr.splitlines():
        log.warning(warning)
    reply = json.loads(run.stdout)
    for path in reply["files"]:
        if copy := files.get_file_from_path(path):
            files.remove(copy)
        file = File(path, stage.name, config.site_dir, config.use_directory_urls)
        setattr(file, "generated_by", "covleaf")  # so that no plugin looks for it in git
        files.append(file)
        if file.is_documentation_page() and path not in reply["navigation"]:
            Page(None, file, config)  # or MkDocs would report each page that is not in `nav`
    return reply


def with_section(nav: Any, overview: str, section: list[Any]) -> Any:
    """Puts the section wherever `nav` names the overview."""
    if isinstance(nav, dict):
        return {title: with_section(item, overview, section) for title, item in nav.items()}
    if isinstance(nav, list):
        return [with_section(item, overview, section) for item in nav]
    return section if nav == overview else nav


def is_ours(file: File) -> bool:
    return str(file.abs_src_path).startswith(stage.name)


def is_listed(file: File) -> bool:
    """Whether this is a page of the user's that MkDocs would list if there is no `nav`."""
    inclusion = getattr(file, "inclusion", None)  # since MkDocs 1.5
    is_wanted = inclusion is None or inclusion.is_in_nav()
    return file.is_documentation_page() and is_wanted and not is_ours(file)


def on_files(files: Files, config: MkDocsConfig) -> Files:
    reply = call(config, files)
    watched[:] = reply["watch"]
    overview, *modules = reply["navigation"]
    section = [{"Overview": overview}, *modules]
    titled = {html.escape(reply["title"]): section}
    nav = config["nav"] or nest_paths(file.src_uri for file in files if is_listed(file))
    nav = [titled if item == overview else item for item in nav]
    nav = [item if item is titled else with_section(item, overview, section) for item in nav]
    config["nav"] = nav if json.dumps(overview) in json.dumps(nav) else [*nav, titled]
    return files


def on_page_markdown(markdown: str, page: Page, config: MkDocsConfig, files: Files) -> str:
    if is_ours(page.file):
        page.edit_url = None
        with_tables.add(page.url)
    elif "covleaf" in markdown:
        expanded = str(call(config, files, page=page.file.src_uri, markdown=markdown)["markdown"])
        if expanded != markdown:
            with_tables.add(page.url)
        return expanded
    return markdown


def on_post_page(output: str, page: Page, **_: Any) -> str:
    """Material would break names at any letter, to fit a table to the screen."""
    style = "<style>.md-typeset td code { word-break: normal; }</style></head>"
    return output.replace("</head>", style, 1) if page.url in with_tables else output


def on_serve(server: LiveReloadServer, **_: Any) -> LiveReloadServer:
    """MkDocs cannot watch a file that is missing, as data is before and during a test run."""
    signal = Path(stage.name, "changed")
    signal.touch()
    server.watch(str(signal))
    threading.Thread(target=signal_changes, args=[signal], daemon=True).start()
    return server


def signal_changes(signal: Path) -> None:
    shown = last = [modified(path) for path in watched]
    while True:
        time.sleep(0.5)
        now = [modified(path) for path in watched]
        if now == last != shown:  # waits for a file that is still being written
            shown = now
            signal.touch()
        last = now


def modified(path: str) -> float:
    try:
        return os.path.getmtime(path)
    except OSError:
        return 0
