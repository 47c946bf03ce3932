"""Template variables are public: the manual, the views and these samples name the same ones."""

import re

import pytest
from built_pages import Site, lcov

SOURCE = "template <class T> T max(T x) {\n  if (x)\n    return x;\n  return 0;\n}\nA::~A() {}\n"
FUNCTIONS = [(1, "_Z3maxIiET_S0_", 3), (1, "_Z3maxIdET_S0_", 0), (6, "_ZN1AD0Ev", 2)]
DATA = lcov("lib/io/a.cc", [3, 3, 0, 0, None, 2], FUNCTIONS, [(2, 0), (2, 3)])
EARLIER = lcov("lib/io/a.cc", [1, 0, 0, 0]) + lcov("lib/b.c", [1])

SAMPLES = {
    "README": {
        "title": "Kit",
        "needs_heading": "true",
        "baseline/date commit": "2025-01-02 v1",
        "file_count one_file": "2 false",
        "totals/has_change": "true",
        "totals.lines/percent hit total missed change rose fell": "66.7% 4 6 2 +26.7 true false",
        "totals.metrics/metric heading": "lines Lines;functions Functions;branches Branches",
        "totals.functions/bar bar_image": "███████░░░ bars/bar-27-ea7233.svg",
        "totals.branches/percent change": "50.0% n/a",
        "totals.regions": "",
        "modules/kind columns.length": "Module 3",
        "modules.rows/name url indent file_count":
            "lib modules/lib.md  2;lib/io modules/lib-io.md &nbsp;&nbsp;&nbsp;&nbsp; 1",
        "next.rows/label cells.length": "lib/io/a.cc 3",
        "badges/alt": "lines: 66.7%;functions: 66.7%;branches: 50.0%",
        "coverage_badge/image png": "badges/coverage.svg badges/coverage.png",
        "delta_badge/alt": "coverage change: +26.7 pts",
        "sparkline_badge/image": "badges/coverage-sparkline.svg",
        "trend/image is_behind": "charts/trend.svg true",
        "treemap/png": "charts/treemap.png",
        "unloaded.files/name url": "c.h https://example.com/c.h",
    },
    "modules/lib": {
        "overview_url name": "../README.md lib",
        "files.rows/name label": "lib/b.c b.c",
    },
    "files/lib-io-a-cc": {
        "breadcrumbs/label url": "lib ../modules/lib.md;io ../modules/lib-io.md",
        "has_detail source_url": "true https://example.com/lib/io/a.cc",
        "missed_lines.ranges/first last is_single": "3 4 false",
        "partial_lines.ranges/url": "https://example.com/lib/io/a.cc#L2",
        "functions/has_lines has_counts left_out": "true true 0",
        "functions.rows/name line hits called count instantiations.length symbol is_deleting":
            "max<…> 1 3 1 2 2  ;A::~A() 6 2    _ZN1AD0Ev true",
        "source/is_stale is_excerpt is_cut has_branches": "false false false true",
        "source.listing/label": "a.cc",
    },
}
PAGES = ["overview.md", "module.md", "file.md", "list.md", "site/page.html"]
FRAME = "{{page_kind}} {{style_url}} {{summary_url}} {{content}}"


def template(sample):
    """"a.b/c d" prints c and d of each a.b."""
    section, _, names = sample.rpartition("/")
    tags = " ".join("{{{%s}}}" % name for name in names.split())
    return "{{#%s}}%s;{{/%s}}" % (section, tags, section) if section else tags


def test_the_manual_names_each_variable(covleaf):
    manual = (covleaf.checkout / "docs/reference/templates.md").read_text(encoding="utf-8")
    documented = set(".".join(re.findall(r"`([a-z_.]+)`", manual)).split("."))
    sampled = set(re.findall(r"[a-z_]+", " ".join([FRAME, *map(" ".join, SAMPLES.values())])))
    templates = covleaf.checkout / "templates"
    paths = [templates / name for name in PAGES] + list(templates.glob("parts/*"))
    text = "".join(path.read_text(encoding="utf-8") for path in paths)
    used = set(".".join(re.findall(r"{{[#^]?([a-z][a-z_.]*)}}", text)).split("."))
    assert (sampled | used) - documented == set()


def build(covleaf, **site):
    covleaf.write("lib/io/a.cc", SOURCE)
    covleaf.write("c.h", "int c;\n")
    covleaf.write("old.info", EARLIER)
    covleaf("record", "old.info", "--date", "2025-01-02", "--commit", "v1")
    options = ["--title", "Kit", "--templates", "mine", "--unloaded", "*.h"]
    options += ["--source-url", "https://example.com/{path}#L{line}"]
    return Site(covleaf, DATA + lcov("lib/b.c", [1]), *options, **site).directory


@pytest.mark.parametrize("page, kind", zip(SAMPLES, ["overview", "module", "file"]))
def test_each_variable_has_the_value_that_the_manual_describes(covleaf, page, kind):
    covleaf.write(f"mine/{kind}.md", "\n".join(map(template, SAMPLES[page])))
    lines = (build(covleaf) / f"{page}.md").read_text(encoding="utf-8").split("\n")
    assert dict(zip(SAMPLES[page], (line.rstrip(";") for line in lines))) == SAMPLES[page]


def test_the_html_frame_has_variables_of_its_own(covleaf):
    covleaf.write("mine/module.md", "{{name}}")
    covleaf.write("mine/site/page.html", FRAME)
    page = (build(covleaf, site="html") / "modules/lib.html").read_text()
    assert page == "module ../style.css ../summary.json <p><code>lib</code></p>\n"
