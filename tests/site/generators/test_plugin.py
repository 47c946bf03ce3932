"""The program's side of each plugin. tests/sites runs the generators themselves."""

import json
import re

import pytest
from small_project import LCOV

FENCE = "```covleaf\nbadge\nvalue\ntable\n```\n"


def ask(covleaf, site="mkdocs", status=0, env=None, **request):
    request = {"protocol": 1, "content": str(covleaf.directory / "docs"), **request}
    run = covleaf("plugin", site, input=json.dumps(request), status=status, env=env)
    return run.stderr if status else json.loads(run.stdout)


def test_pages_go_to_the_stage_and_are_listed(covleaf):
    data = covleaf.write("lcov.info", LCOV)
    stage = covleaf.directory / "stage"
    reply = ask(covleaf, stage=str(stage))
    assert reply["title"] == "Coverage"
    assert reply["navigation"] == [
        "coverage/index.md", "coverage/modules/lib.md", "coverage/modules/src.md"]
    assert sorted(reply["files"]) == sorted(
        str(path.relative_to(stage)) for path in stage.rglob("*/[!.]*.*"))
    assert str(data) in reply["watch"]
    assert not (covleaf.directory / "docs").exists()


@pytest.mark.parametrize("out, overview", [("docs/qa/cov", "qa/cov"), ("public", "coverage")])
def test_out_counts_only_inside_the_site(covleaf, out, overview):
    covleaf.write("lcov.info", LCOV)
    covleaf.write("covleaf.yml", f"out: {out}\n")
    assert ask(covleaf)["navigation"][0] == f"{overview}/index.md"


def test_the_config_is_found_above_a_site_but_not_above_a_checkout(covleaf):
    covleaf.write("covleaf.yml", "title: Ours\n")
    site = covleaf.write("docs/source/conf.py", "").parent

    def title():
        request = json.dumps({"protocol": 1, "content": str(site)})
        return json.loads(covleaf("plugin", "sphinx", input=request, cwd=site).stdout)["title"]

    assert title() == "Ours"
    (covleaf.directory / "docs/.git").mkdir()
    assert title() == "Coverage"


def test_a_users_page_is_never_displaced(covleaf):
    covleaf.write("docs/coverage/index.md", "mine")
    assert ask(covleaf)["navigation"] == ["test-coverage/index.md"]
    covleaf.write("covleaf.yml", "out: docs/coverage\n")
    assert "a page of its own" in ask(covleaf, status=2)


def test_a_fence_links_from_its_own_page(covleaf):
    covleaf.write("lcov.info", LCOV)
    reply = ask(covleaf, page="guide/a.md", markdown=FENCE)
    image = "coverage/embedded/guide-a-md/coverage.svg"
    assert f"](../{image}) 62.5%\n\n| Module" in reply["markdown"]
    assert "[`lib`](../coverage/modules/lib.md)" in reply["markdown"]
    assert image in reply["files"] and (covleaf.directory / "docs" / image).exists()
    rooted = ask(covleaf, "jekyll", page="a.md", markdown=FENCE, base_url="/repo")
    assert "[`lib`](/repo/coverage/modules/lib.html)" in rooted["markdown"]


@pytest.mark.parametrize("directive", ["table", "functions"])
def test_a_table_brings_the_style_that_fits_it_to_a_phone(covleaf, directive):
    covleaf.write("lcov.info", LCOV)
    page = {"page": "a.md", "markdown": f"```covleaf\n{directive}\n```\n"}
    assert "max-width" in ask(covleaf, "jekyll", **page)["markdown"]
    assert "<" not in ask(covleaf, "docusaurus", **page)["markdown"]


@pytest.mark.parametrize("fence, message", [
    ("```covleaf\nbadge\n\ntable module=nope\n```\n", "a.md:7: "),
    ("```covleaf\nbagde\n```\n", "a.md:5: unknown directive"),
    ("```covleaf\n```\n", "a.md:4: this fence is empty"),
])
def test_a_fault_names_the_line_of_the_file(covleaf, fence, message):
    covleaf.write("lcov.info", LCOV)
    covleaf.write("docs/a.md", f"---\ntitle: A\n---\n{fence}")
    assert message in ask(covleaf, page="a.md", markdown=fence, status=2)


def test_missing_data_gives_a_placeholder_unless_strict(covleaf):
    reply = ask(covleaf)
    assert "no coverage data" in (covleaf.directory / "docs/coverage/index.md").read_text()
    assert str(covleaf.directory / "coverage/lcov.info") in reply["watch"]
    assert "No coverage data" in ask(covleaf, page="a.md", markdown=FENCE)["markdown"]
    ask(covleaf, env={"COVLEAF_STRICT": "1"}, status=2)
    ask(covleaf, env={"COVLEAF_STRICT": "0"})


def test_bad_data_is_not_missing_data(covleaf):
    covleaf.write("covleaf.yml", "inputs: [data.info]\n")
    covleaf.write("data.info", "SF:a.c\nDA:x,y\n")
    assert "data.info:2" in ask(covleaf, status=2)


def test_an_unknown_protocol_or_generator_is_refused(covleaf):
    assert "upgrade covleaf" in ask(covleaf, protocol=2, status=2)
    assert "name a site generator" in covleaf("plugin", status=2).stderr
    assert "mdbook build" in covleaf("plugin", "mdbook", input="[]", status=2).stderr
    assert "content directory" in covleaf("plugin", "hugo", status=2).stderr


def chapter(name, number, path, content=""):
    return {"Chapter": {"name": name, "content": content, "number": number, "sub_items": [],
                        "path": path, "source_path": path, "parent_names": []}}


def preprocess(covleaf, book):
    covleaf.write("lcov.info", LCOV)
    context = {"root": str(covleaf.directory), "config": {"book": {"src": "text"}}}
    return json.loads(covleaf("plugin", "mdbook", input=json.dumps([context, book])).stdout)


@pytest.mark.parametrize("key", ["items", "sections"])
def test_mdbook_gets_numbered_chapters_and_its_own_back(covleaf, key):
    covleaf("plugin", "mdbook", "supports", "html")
    items = [chapter("A", [4], "x/a.md", FENCE), "Separator"]
    book = preprocess(covleaf, {key: items, "__non_exhaustive": None})
    own, separator, ours = book.pop(key)
    assert (book, separator) == ({"__non_exhaustive": None}, "Separator")
    assert "](../coverage/coverage.svg)" in own["Chapter"]["content"]
    file = ours["Chapter"]["sub_items"][1]["Chapter"]["sub_items"][0]["Chapter"]
    assert (file["name"], file["number"]) == ("app.c", [5, 2, 1])
    assert file["parent_names"] == ["Coverage", "src"] and "usage" in file["content"]
    assert (covleaf.directory / "text/coverage/coverage.svg").exists()
    assert not list(covleaf.directory.rglob("*.md"))


def test_an_mdbook_draft_chapter_says_where_the_pages_go(covleaf):
    book = preprocess(covleaf, {"items": [chapter("Coverage", [1], None), chapter("B", [2], "b")]})
    assert [item["Chapter"]["path"] for item in book["items"]] == ["coverage/index.md", "b"]


def test_hugo_gets_a_component_with_each_fence(covleaf):
    covleaf.write("lcov.info", LCOV)
    covleaf.write("content/a.md", FENCE + "```covleaf\n value   module=lib\r\n```\n")
    covleaf.write("content/b/c.md", FENCE)
    covleaf("plugin", "hugo")
    theme = covleaf.directory / "themes/covleaf"
    hook = (theme / "layouts/partials/covleaf-fence.html").read_text()
    prepared = json.loads(json.loads(re.search('".*"', hook)[0]))
    fences = {fence["key"]: fence["html"] for fence in prepared["fences"]}
    assert list(fences) == ["badge value table", "value module=lib"]
    assert fences["value module=lib"] == "<p>75.0%</p>\n"
    assert (theme / "content/coverage/_index.md").exists()


def test_hugo_keeps_our_pages_out_of_its_content_and_finds_each_language(covleaf):
    covleaf.write("lcov.info", LCOV)
    covleaf.write("site/config/_default/hugo.yaml", "baseURL: /\nthemesDir: looks\n")
    covleaf.write("site/config/_default/languages.yaml",
                  "en:\n  contentDir: text/en\nde: {contentDir: 'text/de'}\n")
    covleaf.write("site/text/en/a.md", "")
    covleaf.write("site/text/de/a.md", "```covleaf\nvalue\n```\n")
    for arguments in ([], ["site/text/en"]):
        covleaf("plugin", "hugo", *arguments)
        assert [path.parent.name for path in covleaf.directory.rglob("covleaf")] == ["looks"]
    theme = covleaf.directory / "site/looks/covleaf"
    assert "62.5%" in (theme / "layouts/partials/covleaf-fence.html").read_text()
    assert {path.name for path in (theme / "content").rglob("*.*")} == {"_index.md"}


def session(covleaf, site, *requests, status=0):
    lines = "".join(json.dumps({"protocol": 2, "content": "docs", **request}) + "\n"
                    for request in requests)
    run = covleaf("plugin", site, "--protocol", "2", "--explain", input=lines, status=status)
    return [json.loads(line) for line in run.stdout.splitlines()], run.stderr


def test_a_session_reads_the_data_once(covleaf):
    covleaf.write("lcov.info", LCOV)
    pages = [{"page": f"{number}.md", "markdown": FENCE} for number in range(5)]
    (site, *expanded), said = session(covleaf, "mkdocs", {}, *pages)
    assert {"path": "coverage/files/src-app-c.md", "title": "src/app.c"} in site["titles"]
    assert len(expanded) == 5 and all("62.5%" in reply["markdown"] for reply in expanded)
    assert "lcov.info" in said and said == session(covleaf, "mkdocs", {})[1]


def test_a_faulty_fence_ends_a_session(covleaf):
    covleaf.write("lcov.info", LCOV)
    faulty = {"page": "a.md", "markdown": "```covleaf\nbagde\n```\n"}
    replies, said = session(covleaf, "mkdocs", {}, faulty, {}, status=2)
    assert len(replies) == 1 and "a.md:2: unknown directive" in said


def test_sphinx_gets_html_and_can_ask_for_png(covleaf):
    covleaf.write("lcov.info", LCOV)
    fence = {"page": "a.rst", "markdown": FENCE, "png": True, "base_url": ""}
    (site, page), _ = session(covleaf, "sphinx", {}, fence)
    assert site["navigation"][0] == "coverage/index.covleaf"
    assert not list(covleaf.directory.rglob("*.md"))
    assert "<h1>Coverage</h1>" in (covleaf.directory / "docs/coverage/index.covleaf").read_text()
    assert 'coverage.png"' in page["html"] and '"/coverage/modules/lib.covleaf"' in page["html"]


def test_data_is_found_above_a_site_without_a_config_or_a_checkout(covleaf):
    covleaf.write("lcov.info", LCOV)
    site = covleaf.write("docs/source/conf.py", "").parent
    request = json.dumps({"protocol": 1, "content": ".", "page": "a.md", "markdown": FENCE})
    assert "62.5%" in covleaf("plugin", "mkdocs", input=request, cwd=site).stdout


def test_an_empty_file_that_the_search_finds_is_not_missing_data(covleaf):
    covleaf.write("lcov.info", "")
    assert "lcov.info" in ask(covleaf, status=2)
