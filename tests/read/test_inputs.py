import gzip
import json
import subprocess

import pytest


def lcov(path="a.c", first=1, second=0):
    return f"SF:{path}\nDA:1,{first}\nDA:2,{second}\nend_of_record\n"


def istanbul(path):
    def at(line):
        return {"start": {"line": line, "column": 0}, "end": {"line": line, "column": 9}}

    body = {"statementMap": {"0": at(1), "1": at(2)}, "s": {"0": 1, "1": 0}}
    return json.dumps(
        {path: {"path": path, **body, "fnMap": {}, "f": {}, "branchMap": {}, "b": {}}}
    )


def paths(summary):
    return [file["path"] for file in summary["files"]]


def test_format_comes_from_content_even_through_gzip(covleaf):
    covleaf.write("report.xml", gzip.compress(lcov().encode()))
    assert paths(covleaf.summary("report.xml")) == ["a.c"]
    piped = covleaf("summary", "-", input=gzip.compress(lcov().encode()), encoding=None)
    assert b"1/2" in piped.stdout


def test_globs_reach_any_depth_but_not_our_output(covleaf):
    for name in ("one", "x/y/two", "x/out/three"):
        covleaf.write(f"{name}.info", lcov(name))
    covleaf.write("x/out/.covleaf-manifest", "")
    covleaf.write("[id].info", lcov("literal"))
    assert paths(covleaf.summary("**/*.info")) == ["literal", "one", "x/y/two"]
    assert paths(covleaf.summary("x/**/t*.info")) == ["x/y/two"]
    assert paths(covleaf.summary("[id].info")) == ["literal"]


def test_a_file_named_twice_is_read_once(covleaf):
    covleaf.write("a.info", "SF:a.c\nDA:1,1\nLH:2\nLF:3\nend_of_record\n")
    (covleaf.directory / "link").symlink_to("a.info")
    assert covleaf.summary("a.info", "link", ".", "*.info")["totals"]["lines"]["total"] == 3


def test_a_search_skips_other_files_and_our_history(covleaf):
    covleaf.write("deep/run", lcov())
    covleaf.write("package.json", '{"name": "a"}')
    covleaf.write("a.o", b"\x7fELF\0\0")
    covleaf.write("node_modules/x/lcov.info", lcov("theirs.js"))
    covleaf.write("past/1.json", json.dumps(covleaf.summary("-", input=lcov("old.c"))))
    covleaf.write("covleaf.yml", "history: past")
    assert paths(covleaf.summary(".")) == ["a.c"]


def test_one_run_in_several_formats_is_read_once(covleaf):
    covleaf.write("coverage/coverage-final.json", istanbul("/ci/src/a.js"))
    covleaf.write("coverage/lcov.info", lcov("src/a.js"))
    for inputs in (["coverage"], []):
        run = covleaf("summary", "--format=json", "--strict", *inputs)
        assert "using coverage/coverage-final.json; skipped coverage/lcov.info" in run.stderr
        assert json.loads(run.stdout)["totals"]["lines"] == {"hit": 1, "total": 2}


@pytest.mark.parametrize("other, hit", [(lcov("a.js", 0, 1), 2), (lcov("b.py"), 2)])
def test_another_run_in_a_poorer_format_is_merged(covleaf, other, hit):
    covleaf.write("coverage/coverage-final.json", istanbul("a.js"))
    covleaf.write("coverage/lcov.info", other)
    assert covleaf.summary("coverage")["totals"]["lines"]["hit"] == hit


def test_with_no_input_the_usual_files_are_taken_and_named(covleaf):
    covleaf.write("packages/a/coverage/lcov.info", lcov("a.js"))
    covleaf.write("web/coverage.out", "mode: set\nm/b.go:1.1,1.9 1 1\n")
    covleaf.write("coverage.txt", "Notes on coverage")
    assert covleaf("summary").stderr == (
        "covleaf: using web/coverage.out, packages/a/coverage/lcov.info\n"
    )


def test_a_build_tree_of_gcov_json_needs_no_lcov(covleaf):
    covleaf.write("src/a.c", "int main(int n, char **v) {\n  if (n > 1)\n    return 1;\n}\n")
    covleaf.write("build/keep", "")
    for command in ("gcc --coverage ../src/a.c -o a", "./a", "gcov -b -j a.gcda"):
        subprocess.run(command.split(), cwd=covleaf.directory / "build", check=True)
    summary = covleaf.summary("build")
    assert paths(summary) == ["src/a.c"]
    assert summary["totals"]["branches"] == {"hit": 1, "total": 2}


@pytest.mark.parametrize(
    "content, message",
    [
        ("", "in:1: it is empty"),
        ("Hello\n", "in:1: not a coverage format that covleaf knows"),
        (lcov().encode("utf-16"), "in:1: it is UTF-16 text; save it as UTF-8"),
        (b"adcg*22B\0\0", "in:1: it is binary"),
        (gzip.compress(lcov().encode())[:-4], "in: the gzip data is cut off at byte"),
        (gzip.compress(lcov().encode())[:12], "in: the gzip data is cut off at byte"),
        (gzip.compress(lcov().encode())[:-8] + bytes(8), "in: the gzip data is damaged"),
        (lcov("d/" * 3000), "in:1: a path is longer than the limit"),
    ],
    ids=lambda value: value if isinstance(value, str) and value.startswith("in") else "",
)
def test_bad_input_exits_2_with_its_cause(covleaf, content, message):
    covleaf.write("in", content)
    run = covleaf("summary", "in", status=2)
    assert message in run.stderr
    assert run.stdout == ""


@pytest.mark.parametrize(
    "inputs, message",
    [
        (["gone.info"], "gone.info: cannot open it"),
        (["*.info"], "*.info: no coverage file matches it"),
        (["."], ".: no coverage report is in it"),
        ([], "no coverage file is in the usual places"),
    ],
)
def test_missing_input_exits_2(covleaf, inputs, message):
    assert message in covleaf("summary", *inputs, status=2).stderr


def test_an_empty_shard_among_others_gets_a_warning(covleaf):
    covleaf.write("1.info", lcov())
    covleaf.write("2.info", "TN:\n")
    assert "warning: 2.info: it lists no source file" in covleaf("summary", "*.info").stderr
