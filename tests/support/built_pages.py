"""Builds a site from LCOV, and reads its pages as a browser would show them."""

import subprocess
from html.parser import HTMLParser
from urllib.parse import unquote, urlsplit


def lcov(path, lines, functions=(), branches=()):
    """`lines` are hit counts from line 1 on, None for no code. `functions` are (line, name, hits),
    and `branches` are (line, hits)."""
    rows = [f"SF:{path}"]
    rows += [f"FN:{line},{name}" for line, name, _ in functions]
    rows += [f"FNDA:{hits},{name}" for _, name, hits in functions]
    rows += [f"BRDA:{line},0,{n},{hits}" for n, (line, hits) in enumerate(branches)]
    rows += [f"DA:{n},{hits}" for n, hits in enumerate(lines, 1) if hits is not None]
    return "\n".join(rows) + "\nend_of_record\n"


class Page(HTMLParser):
    """`tables` maps each heading to the rows below it, head first, without the bar's column."""

    def __init__(self, path):
        super().__init__()
        self.path = path
        self.text = self.heading = ""
        self.tables, self.links, self.ids, self.tags, self.listing = {}, [], set(), set(), []
        self.scripts = []
        self.start = 0
        if path.suffix == ".md":
            command = ["cmark-gfm", "--unsafe", "-e", "table", "-e", "strikethrough", path]
            self.feed(subprocess.check_output(command, encoding="utf-8"))
        else:
            self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)
        self.links += [url for key, url in attrs if key in ("href", "src") and url != "data:,"]
        self.ids |= {value for key, value in attrs if key == "id"}
        if tag in ("h1", "h2", "td", "th", "pre"):
            self.start = len(self.text)
        if tag == "script":
            self.scripts.append(dict(attrs))
        if tag == "tr":
            self.tables.setdefault(self.heading, []).append([])

    def handle_endtag(self, tag):
        content = self.text[self.start:] if tag in ("h1", "h2", "td", "th", "pre") else ""
        if tag in ("h1", "h2"):
            self.heading = content.strip()
        elif tag in ("td", "th") and content.strip():
            self.tables[self.heading][-1].append(content.strip())
        elif tag == "pre":
            self.listing = content.splitlines()

    def handle_data(self, data):
        self.text += data.replace("\xa0", " ")

    def target(self, link):
        path = unquote(urlsplit(link).path)
        return (self.path.parent / path).resolve() if path else self.path


class Site:
    def __init__(self, covleaf, data, *options, site="github"):
        covleaf.write("coverage.info", data)
        self.run = covleaf("build", "coverage.info", "--out", "out", "--site", site, *options)
        self.directory = covleaf.directory / "out"
        self.ending = ".html" if site == "html" else ".md"

    def page(self, name=None):
        """By its path without the ending, which may be a glob; the overview by default."""
        name = name or ("index" if self.ending == ".html" else "README")
        (path,) = self.directory.glob(name + self.ending)
        return Page(path)

    def pages(self):
        return [Page(path) for path in sorted(self.directory.rglob("*" + self.ending))]

    def files(self, pattern="**/*.*"):
        return {p.relative_to(self.directory).as_posix() for p in self.directory.glob(pattern)}
