"""The pages of a small project with source and history, byte for byte."""

import os
import shutil
from pathlib import Path

import pytest

GOLDEN = Path(__file__).parent / "golden"


def pages(directory, pattern):
    return {
        path.relative_to(directory).as_posix(): path.read_text(encoding="utf-8")
        for path in directory.glob(pattern)
    }


@pytest.mark.parametrize("site, pattern", [("github", "**/*.md"), ("html", "files/*stack*")])
def test_pages_equal_the_golden_files(covleaf, site, pattern):
    shutil.copytree(GOLDEN / "shop", covleaf.directory, dirs_exist_ok=True)
    covleaf("record", "--exclude", "vat.cc", "--date", "2025-03-01", "--commit", "1a2b3c4d5e6f")
    covleaf("record", "--date", "2025-03-08", "--commit", "6f5e4d3c2b1a")
    covleaf("build", "--out", "out", "--site", site, "--strict")
    built = pages(covleaf.directory / "out", pattern)
    expected = GOLDEN / "expected" / site
    if os.environ.get("REFRESH_GOLDEN"):
        shutil.rmtree(expected, ignore_errors=True)
        for name, text in built.items():
            (expected / name).parent.mkdir(parents=True, exist_ok=True)
            (expected / name).write_text(text, encoding="utf-8")
    assert built and built == pages(expected, pattern)
