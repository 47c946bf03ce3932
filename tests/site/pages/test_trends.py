"""Trends of a suite and of MC/DC, over a history in which each is sometimes missing."""

import json
import re
from xml.etree import ElementTree

import pytest
from tracefiles import lcov

# For each day: how many of 8 conditions `unit` covers, and how many of 10 lines `e2e` does.
DAYS = [(2, None), (3, 1), (None, 2), (4, 4), (6, None), (7, 5), (8, 6)]


def with_conditions(tracefile, covered):
    records = [f"MCDC:{i // 2 + 1},1,{'tf'[i % 2]},{int(i < covered)},0,a\n" for i in range(8)]
    return tracefile.replace("end_of_record", "".join(records) + "end_of_record")


@pytest.fixture(autouse=True)
def history(covleaf):
    for day, (conditions, lines) in enumerate(DAYS, 1):
        unit = lcov({"src/a.c": (8, 10)})
        unit = with_conditions(unit, conditions) if conditions else unit
        covleaf.write("unit.info", unit + lcov({"lib/b.c": (5, 10)}))
        covleaf.write("e2e.info", lcov({"src/a.c": (lines or 0, 10)}))
        e2e = ["--suite", "e2e=e2e.info"] if lines else []
        covleaf("record", "--suite", "unit=unit.info", *e2e, "--date", f"2025-03-0{day}")
    covleaf.write("covleaf.yml", "suites:\n  unit: unit.info\n  e2e: e2e.info\n")


class Chart:
    """The title of an SVG chart, and the heights of the points on each unbroken line."""

    def __init__(self, path):
        svg = ElementTree.parse(path).getroot()
        self.title = svg.find("{*}title").text
        self.lines = [
            [-float(point.split(",")[1]) for point in line.get("points").split()]
            for line in svg.find("{*}g").findall("{*}polyline[@fill='none']")
        ]


def chart(covleaf, options):
    readme = covleaf.write("README.md", f"<!-- covleaf chart {options} -->\n<!-- /covleaf -->\n")
    covleaf("inject", "--into", readme)
    return Chart(covleaf.directory / re.search(r"\]\((.*)\?v=", readme.read_text("utf-8"))[1])


def in_steps(lines):
    """Heights above the first point, where the first rise counts as 1."""
    first, second = lines[0][:2]
    return [[round((height - first) / (second - first)) for height in line] for line in lines]


@pytest.mark.parametrize("focus", ["", "module=src", "suite=unit"])
def test_the_line_of_conditions_breaks_where_they_were_not_measured(covleaf, focus):
    drawn = chart(covleaf, f"metric=conditions {focus}")
    assert drawn.title == "Coverage from 1 Mar 2025 to 7 Mar 2025, ending at: Conditions 100%"
    assert in_steps(drawn.lines) == [[0, 1], [2, 4, 5, 6]]


def test_a_suites_line_starts_with_it_and_breaks_where_it_did_not_run(covleaf):
    drawn = chart(covleaf, "suite=e2e")
    assert drawn.title == "Coverage from 2 Mar 2025 to 7 Mar 2025, ending at: Lines 60.0%"
    assert in_steps(drawn.lines) == [[0, 1, 3], [4, 5]]


def test_a_chart_of_suites_leaves_out_those_that_lack_its_metric(covleaf):
    assert chart(covleaf, "kind=suites metric=conditions").title.endswith(": Total 100%, unit 100%")


def test_pages_chart_conditions_where_they_are_measured_and_each_suite(covleaf):
    covleaf("build", "--out", "out")
    charts = covleaf.directory / "out/charts"
    assert Chart(charts / "trend.svg").title.endswith(": Lines 65.0%, Conditions 100%")
    assert Chart(charts / "trends/src.svg").title.endswith(": Lines 80.0%, Conditions 100%")
    assert Chart(charts / "trends/lib.svg").title.endswith(": Lines 50.0%")
    suites = Chart(charts / "suites.svg")
    assert suites.title.endswith(": Total 65.0%, e2e 60.0%, unit 65.0%")
    assert sorted(map(len, suites.lines)) == [2, 3, 7, 7]


@pytest.mark.parametrize("subject, change", [
    (["--metric", "conditions"], "+12.5 pts"),
    (["--show-suite", "e2e"], "+10.0 pts"),
])
def test_a_delta_badge_follows_conditions_and_suites(covleaf, subject, change):
    badge = covleaf("badge", "--kind", "delta", "--format", "json", *subject)
    assert json.loads(badge.stdout)["message"] == change


def test_a_sparkline_says_that_it_cannot_follow_a_module_within_a_suite(covleaf):
    sparkline = "badge", "--kind", "sparkline", "--show-suite", "e2e"
    assert covleaf(*sparkline).stderr == ""
    assert "not both" in covleaf(*sparkline, "--module", "src").stderr


def test_the_total_in_a_chart_of_suites_is_never_one_suites(covleaf):
    assert chart(covleaf, "kind=suites suite=e2e").title == chart(covleaf, "kind=suites").title
