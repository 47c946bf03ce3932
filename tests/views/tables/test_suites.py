"""Each suite's figures in summaries, pages, badges and directives."""

import json

import pytest
from built_pages import Site
from repository import Repository
from tracefiles import lcov

UNIT = {"src/a.c": {1: 1, 2: 1, 3: 0, 4: 0}, "lib/b.c": {1: 1}}
E2E = {"src/a.c": {1: 1, 2: 0, 3: 0, 4: 0}}
CONFIG = "suites:\n  unit: unit.info\n  e2e: e2e.info\n"


@pytest.fixture(autouse=True)
def suites(covleaf):
    covleaf.write("unit.info", lcov(UNIT))
    covleaf.write("e2e.info", lcov(E2E))
    covleaf.write("covleaf.yml", CONFIG)


class Built(Site):
    def __init__(self, covleaf, *options):
        covleaf("build", "--out", "out", *options)
        self.directory, self.ending = covleaf.directory / "out", ".md"


def badge(covleaf, *arguments):
    answer = json.loads(covleaf("badge", "--format", "json", *arguments).stdout)
    return f"{answer['label']}: {answer['message']}"


def injected(covleaf, directive, *flags):
    readme = covleaf.write("README.md", f"<!-- covleaf {directive} -->\n<!-- /covleaf -->\n")
    covleaf("inject", "--into", readme, *flags)
    return readme.read_text(encoding="utf-8").split("-->", 1)[1].split("<!--")[0].strip()


def test_the_summary_ends_with_each_suite_and_what_it_alone_covers(covleaf):
    assert covleaf("summary").stdout.split("\n\n")[1] == (
        "Suite   Lines        Lines only it covers\n"
        "e2e     25.0%  1/4                      0\n"
        "unit    60.0%  3/5                      2\n"
    )


def test_a_page_has_the_suites_that_measured_its_subject(covleaf):
    site = Built(covleaf)
    assert site.page("files/src-a-c").tables["src/a.c"][-2:] == [
        ["e2e", "25.0% 1/4", "0"],
        ["unit", "50.0% 2/4", "1"],
    ]
    assert "e2e" not in site.page("modules/lib").text
    assert "badges/suite-e2e.svg" in site.page().links


def test_a_badge_shows_one_suite(covleaf):
    assert badge(covleaf, "--show-suite", "e2e") == "e2e coverage: 25.0%"
    assert badge(covleaf, "--show-suite", "unit", "--module", "src") == "unit src coverage: 50.0%"
    assert badge(covleaf, "--show-suite", "e2e", "--module", "lib") == "e2e lib coverage: n/a"
    assert "e2e, unit" in covleaf("badge", "--show-suite", "ui", status=2).stderr


@pytest.mark.parametrize("directive, shown, hidden", [
    ("value suite=e2e", "25.0%", "60.0%"),
    ("badge suite=e2e", "![e2e coverage: 25.0%](covleaf-assets/readme-md/coverage.e2e.svg", "60"),
    ("table suite=e2e", "| `a.c` | ███░░░░░░░ | **25.0%** 1/4 |", "lib"),
    ("table suite=unit module=src", "**50.0%** 2/4", "lib"),
    ("suites module=lib", "| `unit` | ██████████ | **100%** 1/1 | 1 |", "e2e"),
])
def test_a_directive_shows_a_suite(covleaf, directive, shown, hidden):
    text = injected(covleaf, directive).split("?v=")[0]
    assert shown in text and hidden not in text


def test_history_gives_each_suite_a_change_and_a_line(covleaf):
    covleaf("record", "--date", "2025-03-01")
    covleaf.write("e2e.info", lcov({"src/a.c": (3, 4)}))
    assert badge(covleaf, "--show-suite", "e2e", "--kind", "delta").endswith(": +50.0 pts")
    assert "Total 60.0%, e2e 25.0%, unit 60.0%" in injected(covleaf, "chart kind=suites")
    assert "ending at: Lines 25.0%" in injected(covleaf, "chart suite=e2e")
    overview = Built(covleaf).page()
    assert ["e2e", "75.0% 3/4", "▲ +50.0", "1"] in overview.tables["Coverage"]
    assert "charts/suites.svg" in overview.links


def test_what_was_carried_is_said_with_its_date(covleaf):
    repository = Repository.create(covleaf.directory)
    commit = repository.commit({"src/a.c": "\n" * 4, "lib/b.c": "\n"})[:7]
    covleaf("record")
    repository.commit(date="2025-03-08T12:00:00Z")
    (covleaf.directory / "e2e.info").unlink()
    carry = "--carry-forward"
    assert f"carried from 2025-03-01 ({commit})" in covleaf("summary", carry).stdout
    assert "carried from 2025-03-01" in Built(covleaf, carry).page("files/src-a-c").text
    assert badge(covleaf, carry, "--show-suite", "e2e") == "e2e coverage: 25.0% on 2025-03-01"
    assert "60.0%, with data carried from 2025-03-01" in covleaf("badge", carry).stdout
    assert "carried" not in covleaf("badge", carry, "--module", "lib").stdout
    assert "`e2e` did not run" in injected(covleaf, "table", carry)
    assert "carried" not in injected(covleaf, "table suite=unit", carry)
