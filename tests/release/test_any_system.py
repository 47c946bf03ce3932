"""What a port must get right. Needs only pytest, and runs on every system."""

import json
import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

TRACEFILE = "SF:src/naïve 日本.c\nDA:1,1\nDA:2,0\nend_of_record\n"
HALF = {"hit": 1, "total": 2}
GOLDEN = Path(__file__).parents[1] / "site/golden"
UNDER_WINE = "COVLEAF_EXE" in os.environ
on_windows = pytest.mark.skipif(os.name != "nt" and not UNDER_WINE, reason="for Windows")


def contents(directory):
    files = (path for path in directory.rglob("*") if path.is_file())
    return {path.relative_to(directory).as_posix(): path.read_bytes() for path in files}


def windows_path(path):
    return ("Z:" if UNDER_WINE else "") + str(path).replace("/", "\\")


def test_names_may_be_unicode(covleaf):
    place = covleaf.write("проект 🌿/données/カバー.info", TRACEFILE).parents[1]
    covleaf.write("проект 🌿/src/naïve 日本.c", "int ran;\nint never_ran;\n")
    summary = covleaf.summary("données/*.info", cwd=place)
    assert [file["path"] for file in summary["files"]] == ["src/naïve 日本.c"]
    flags = ("--out", "überblick", "--site", "html", "--title", "Größe")
    covleaf("build", "données", *flags, cwd=place)
    built = b"".join(contents(place / "überblick").values()).decode(errors="replace")
    assert "Größe" in built and "never_ran" in built


def test_paths_may_be_long(covleaf):
    deep = "/".join(["a directory with a rather long name"] * 10)
    if os.name == "nt":
        covleaf.directory, start = Path(rf"\\?\{covleaf.directory}"), covleaf.directory
    else:
        start = covleaf.directory
    covleaf.write(f"{deep}/lcov.info", TRACEFILE)
    readme = covleaf.write(f"{deep}/README.md", "<!-- covleaf badge -->\n<!-- /covleaf -->\n")
    assert covleaf.summary("**/*.info", cwd=start)["totals"]["lines"] == HALF
    history = ("--history", f"{deep}/history")
    covleaf("record", deep, *history, "--commit", "abc1234", "--date", "2025-03-01", cwd=start)
    covleaf("inject", deep, "--into", f"{deep}/README.md", cwd=start)
    assert "covleaf-assets/" in readme.read_text()
    for check in ([], ["--check"]):
        covleaf("build", f"{deep}/lcov.info", *history, "--out", f"{deep}/out", *check, cwd=start)
    assert b"50.0%" in (readme.parent / "out/README.md").read_bytes()


def test_the_standard_streams_are_binary(covleaf):
    tracefile = b"TN:\x1a\n" + TRACEFILE.encode()
    printed = covleaf("summary", "-", "--format", "json", input=tracefile, encoding=None).stdout
    assert b"\r" not in printed and json.loads(printed)["totals"]["lines"] == HALF


def test_a_file_is_replaced_and_nothing_else_is_left(covleaf):
    covleaf.write("lcov.info", TRACEFILE)
    badge = covleaf.write("out/badge.png", "old")
    covleaf("badge", "--out", "out/badge.png")
    assert badge.read_bytes().startswith(b"\x89PNG\r\n\x1a\n")
    assert list(badge.parent.iterdir()) == [badge]


def test_builds_at_once_leave_the_output_of_one_of_them(covleaf):
    for name, first in (("a", 0), ("b", 10)):
        records = (f"SF:m{n}/a.c\nDA:1,{first}\nend_of_record\n" for n in range(first, first + 20))
        covleaf.write(f"{name}.info", "".join(records))
        covleaf("build", f"{name}.info", "--out", name)
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda name: covleaf("build", f"{name}.info", "--out", "out"), "abab"))
    assert contents(covleaf.directory / "out") in [contents(covleaf.directory / n) for n in "ab"]


def test_xml_may_be_in_a_windows_code_page(covleaf):
    report = """<?xml version="1.0" encoding="windows-1252"?>
        <coverage line-rate="1"><packages><package name="p"><classes>
        <class name="c" filename="€.py"><lines><line number="1" hits="1"/></lines></class>
        </classes></package></packages></coverage>"""
    covleaf.write("coverage.xml", report.encode("cp1252"))
    assert [file["path"] for file in covleaf.summary()["files"]] == ["€.py"]


def test_pages_equal_the_golden_files(covleaf):
    shutil.copytree(GOLDEN / "shop", covleaf.directory, dirs_exist_ok=True)
    covleaf("record", "--exclude", "vat.cc", "--date", "2025-03-01", "--commit", "1a2b3c4d5e6f")
    covleaf("record", "--date", "2025-03-08", "--commit", "6f5e4d3c2b1a")
    covleaf("build", "--out", "out", "--site", "github", "--strict")
    expected = contents(GOLDEN / "expected/github")
    built = contents(covleaf.directory / "out")
    assert expected and {name: built.get(name) for name in expected} == expected


def test_a_manifest_cannot_steer_a_delete_by_backslashes(covleaf):
    covleaf.write("lcov.info", TRACEFILE)
    victim = covleaf.write("victim", "mine")
    manifest = f"covleaf-manifest 1\n..\\victim\n{windows_path(victim)}\n"
    covleaf.write("out/.covleaf-manifest", manifest)
    covleaf("build", "--out", "out")
    assert victim.exists()


@on_windows
def test_paths_may_have_drives_and_backslashes(covleaf):
    source = covleaf.write("src/a.c", "int ran;\n")
    covleaf.write("build/x/lcov.info", f"SF:{windows_path(source)}\nDA:1,1\nend_of_record\n")
    absolute = windows_path(covleaf.directory / "build/x/lcov.info")
    lower_drive = absolute[0].lower() + absolute[1:]
    for inputs in (["build\\*\\*.info"], [".\\build\\"], [absolute, lower_drive, "build"]):
        summary = covleaf.summary(*inputs)
        assert [file["path"] for file in summary["files"]] == ["src/a.c"]
    covleaf("build", absolute, "--out", windows_path(covleaf.directory / "docs/coverage") + "\\")
    covleaf("build", "build", "--out", "docs\\coverage", "--check")
    covleaf.write("docs/index.md", "<!-- covleaf badge -->\n<!-- /covleaf -->\n")
    covleaf("inject", "build", "--into", "docs\\index.md", "--assets", "docs\\img")
    assert "](img/docs" in (covleaf.directory / "docs/index.md").read_text()


@on_windows
def test_the_digest_says_where_it_is_available(covleaf):
    assert "releases for Linux" in covleaf("digest", "--out", "a.html", status=2).stderr
