"""Merging real reports of every format: with a copy, and with the other shard of their run."""

import re
from pathlib import Path

import pytest

FIXTURES = Path(__file__).resolve().parents[1] / "fixtures"
FORMATS = {
    name
    for source in (FIXTURES.parents[1] / "src/read").rglob("*.c")
    for name in re.findall(r'\.format = \{\s*\.name = "([^"]+)"', source.read_text())
}
REPORTS = sorted(
    f"{name}/{path.name}"
    for name in FORMATS
    for path in (FIXTURES / name).iterdir()
    if path.is_file()
)


def shards_of(name):
    return [FIXTURES / re.sub(r"both(?=[^/]*$)", run, name) for run in "ab"]


# Each is the producer's own merge of the shards "a" and "b".
MERGED = [name for name in REPORTS if "both" in name and all(map(Path.exists, shards_of(name)))]


def figures(summary):
    return {file["path"]: file["totals"] for file in summary["files"]}


@pytest.mark.parametrize("name", REPORTS)
def test_a_copy_changes_no_figure(covleaf, name):
    run = covleaf.write("run", (FIXTURES / name).read_bytes())
    copy = covleaf.write("copy", run.read_bytes())
    for rule in ([], ["--recount"]):
        assert figures(covleaf.summary(run, copy, *rule)) == figures(covleaf.summary(run, *rule))


@pytest.mark.parametrize("name", MERGED)
def test_shards_give_the_producers_merge_or_say_why_not(covleaf, name):
    shards = shards_of(name)
    if figures(covleaf.summary(*shards)) != figures(covleaf.summary(FIXTURES / name)):
        assert "merge the raw data" in covleaf("summary", *shards).stderr


def test_v8_blocks_merge_as_in_istanbul_where_the_format_has_their_places(covleaf):
    merged = covleaf.summary(*shards_of("istanbul/v8-both.json"), "--strict")
    assert figures(merged) == figures(covleaf.summary(FIXTURES / "istanbul/v8-both.json"))
    said = covleaf("summary", *shards_of("lcov/v8-both.info"), "--strict", status=2).stderr
    assert "V8 lists other blocks" in said


@pytest.mark.parametrize("name", [name for name in MERGED if "mcdc" in name or "v8" in name])
def test_what_a_later_merge_needs_survives_a_merged_file(covleaf, name):
    first, second = shards_of(name)
    covleaf("merge", first, "--out", "first.json")
    assert figures(covleaf.summary("first.json", second)) == figures(covleaf.summary(first, second))
