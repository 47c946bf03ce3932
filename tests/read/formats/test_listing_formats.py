"""gcov text, Coveralls JSON and luacov, against their producers."""

import subprocess

import pytest


@pytest.mark.parametrize("pattern", ["gcov-text/{}.gcov", "coveralls/{}.json", "luacov/{}.out"])
def test_two_runs_merge_to_what_the_tool_reports_of_both(covleaf, pattern):
    a, b, both = (
        covleaf.checkout / "tests/fixtures" / pattern.format(name) for name in ("a", "b", "both")
    )
    assert covleaf.summary(a, b)["files"] == covleaf.summary(both)["files"]
    assert covleaf.summary(a)["files"] != covleaf.summary(both)["files"]


def test_gcov_text_agrees_with_gcov_json_and_finds_its_source(covleaf):
    covleaf.write("src/a.c", "int main(int n, char **v) {\n  if (n > 1)\n    return 1;\n}\n")
    covleaf.write("build/keep", "")
    for command in ("gcc --coverage ../src/a.c -o a", "./a", "gcov -b a.gcda", "gcov -bj a.gcda"):
        subprocess.run(command.split(), cwd=covleaf.directory / "build", check=True)
    files = covleaf.summary("build/a.c.gcov")["files"]
    assert [file["path"] for file in files] == ["src/a.c"]
    assert files == covleaf.summary("build/a.gcov.json.gz")["files"]
    assert "skipped build/a.c.gcov" in covleaf("summary", "build").stderr
