"""Windows's program, under wine, prints and writes the very bytes that Linux's does."""

import os
import shutil
from pathlib import Path

import pytest

TESTS = Path(__file__).parents[1]
FIXTURES = sorted(
    path.relative_to(TESTS / "fixtures").as_posix()
    for path in TESTS.glob("fixtures/*/*")
    if path.is_file() and path.suffix in (".info", ".xml", ".json", ".gz", ".out", ".gcov")
)


def outcomes(covleaf, prepare, commands):
    """For each system: what the commands printed, and the files afterwards."""
    place = covleaf.directory / "project"
    for program in (covleaf.program, Path(__file__).with_name("under-wine")):
        covleaf.program = program
        prepare(place)
        runs = [covleaf(*words, cwd=place, encoding=None, status=None) for words in commands]
        files = (p for p in place.rglob("*") if p.is_file() and "history" not in p.parts)
        yield (
            [(run.returncode, run.stdout, run.stderr) for run in runs],
            {os.path.relpath(path, place): path.read_bytes() for path in files},
        )
        shutil.rmtree(place)


def test_sites_images_and_exports(covleaf):
    def prepare(place):
        shutil.copytree(TESTS / "site/golden/shop", place)
        (place / "README.md").write_text("<!-- covleaf badges -->\n<!-- /covleaf -->\n")

    lines = """record --quiet --exclude vat.cc --date 2025-03-01 --commit 1a2b3c4d5e6f
        record --quiet --date 2025-03-08 --commit 6f5e4d3c2b1a
        summary --files
        summary --format csv
        build --out html --site html --trend-png
        build --out markdown
        badge --out badge.png
        inject --into README.md
        merge --out merged.info
        merge --out merged.json"""
    linux, windows = outcomes(covleaf, prepare, [line.split() for line in lines.splitlines()])
    assert [run for run in linux[0] + windows[0] if run[0]] == []
    # A snapshot's name, which `record` prints, holds the time.
    del linux[0][:2], windows[0][:2]
    assert windows == linux


@pytest.mark.parametrize("name", FIXTURES)
def test_each_format(covleaf, name):
    def prepare(place):
        place.mkdir()
        shutil.copy(TESTS / "fixtures" / name, place / "input")

    linux, windows = outcomes(covleaf, prepare, [["summary", "input", "--format", "json"]])
    assert windows == linux
