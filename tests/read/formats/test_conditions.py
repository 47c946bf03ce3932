"""MC/DC as real tools write it. tests/fixtures/make-conditions.sh printed the figures."""

from pathlib import Path

import pytest

FIXTURES = Path(__file__).resolve().parents[2] / "fixtures"

CONDITIONS = {
    "gcovr/mcdc-a.json": "11/18",
    "gcovr/mcdc-both.json": "16/18",
    "gcovr-summary/mcdc-both.json": "16/18",
    "lcov/mcdc-b.info": "6/18",
    "lcov/mcdc-both.info": "16/18",
    "genhtml/mcdc-index.html": "16/18",
    "genhtml/mcdc-source.html": "16/18",
    "llvm-json/mcdc-a.json": "1/5",
    "llvm-json/mcdc-b.json": "0/5",
    "llvm-json/mcdc-both.json": "3/5",
    "llvm-report/mcdc.txt": "3/5",
    "llvm-index/mcdc.html": "3/5",
    # gcov keeps apart the two instantiations, and the two lambdas of one line.
    "gcov/mcdc-both.json": "17/24",
}


def figure(covleaf, *arguments, metric="conditions"):
    return "{hit}/{total}".format(**covleaf.summary(*arguments)["totals"][metric])


@pytest.mark.parametrize("name", CONDITIONS)
def test_conditions_are_the_producers(covleaf, name):
    assert figure(covleaf, FIXTURES / name, "--strict") == CONDITIONS[name]
    assert figure(covleaf, FIXTURES / name, "--recount") == CONDITIONS[name]


@pytest.mark.parametrize("name", [n for n in CONDITIONS if "both" in n and "summary" not in n])
def test_shards_merge_as_their_producer_merges_them(covleaf, name):
    shards = [FIXTURES / name.replace("both", run) for run in "ab"]
    assert figure(covleaf, *shards) == CONDITIONS[name]


def test_marks_that_wrap_in_a_source_page_are_all_read(covleaf):
    page = FIXTURES / "genhtml/mcdc-source.html"
    assert figure(covleaf, page, "--recount", metric="branches") == "16/18"


def test_functions_that_share_a_line_keep_their_branches(covleaf):
    assert figure(covleaf, FIXTURES / "gcov/mcdc-both.json", metric="branches") == "17/20"
