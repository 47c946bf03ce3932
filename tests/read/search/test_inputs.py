import gzip
import json
import subprocess
import tarfile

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


@pytest.mark.parametrize("content, cause", [
    ("", "it is empty"), ("\n", "it is empty")])
def test_a_search_warns_of_a_shard_that_it_cannot_read(covleaf, content, cause):
    covleaf.write("shards/1.info", lcov())
    covleaf.write("shards/junit.xml", "<testsuite/>")
    said = covleaf("summary", "shards", "--strict", "--explain").stderr
    assert "skipped shards/junit.xml" in said
    covleaf.write("shards/2.info", content)
    assert f"shards/2.info:1: {cause}" in covleaf("summary", "shards", "--strict", status=2).stderr


def test_a_search_reads_a_tracefile_below_a_log_line(covleaf):
    covleaf.write("shards/1.info", lcov())
    covleaf.write("shards/2.info", "Running tests...\n" + lcov("b.c"))
    assert paths(covleaf.summary("shards")) == ["a.c", "b.c"]


@pytest.mark.parametrize("inputs", [[], ["."]])
def test_no_search_takes_what_an_earlier_merge_wrote(covleaf, inputs):
    for hits in 1, 0:
        covleaf.write("web/coverage/lcov.info", lcov(first=hits))
        covleaf("merge", *inputs, "--out", "lcov.info")
        assert covleaf.summary("lcov.info")["totals"]["lines"]["hit"] == hits


def test_a_saved_summary_does_not_hide_the_usual_files(covleaf):
    covleaf.write("web/coverage/lcov.info", lcov())
    covleaf.write("coverage.json", json.dumps(covleaf.summary()))
    assert "using web/coverage/lcov.info" in covleaf("summary").stderr


def test_an_archive_is_not_taken_for_its_first_member(covleaf):
    covleaf.write("a.info", "TN:\n" + lcov())
    with tarfile.open(covleaf.directory / "all.tgz", "w:gz") as archive:
        archive.add(covleaf.directory / "a.info", "a.info")
    assert "it is an archive; unpack it" in covleaf("summary", "all.tgz", status=2).stderr


def test_explain_names_a_pattern_that_matches_nothing(covleaf):
    covleaf.write("a.info", lcov("src/a.c") + lcov("test/b.c"))
    said = covleaf("summary", "a.info", "--exclude=tset/", "--exclude=test/", "--explain").stderr
    assert "pattern tset/ matches no file" in said and "pattern test/" not in said


COBERTURA = (
    '<?xml version="1.0" ?>\n<!DOCTYPE coverage SYSTEM "coverage-04.dtd">\n<coverage version="1">'
    '<packages><class filename="a.c"><lines><line number="1" hits="1"/></lines></class></packages>'
    "</coverage>"
)


@pytest.mark.parametrize("names", [("1/run.{}", "2/run.{}"), ("linux.{}", "windows.{}")])
@pytest.mark.parametrize(
    "ending, whole",
    [("xml", COBERTURA), ("json", istanbul("a.js")), ("out", "mode: set\nm/a.go:1.1,1.9 1 1\n")],
    ids=["xml", "json", "go"],
)
def test_a_search_misses_no_shard_however_early_it_is_cut(covleaf, names, ending, whole):
    good, bad = ("shards/" + name.format(ending) for name in names)
    covleaf.write(good, whole)
    cuts = [whole[:size] for size in (0, 1, 7, 15, 24, 70, 80) if size < len(whole) - 1]
    for damaged in [*cuts, "\0" * 20 + whole[20:]]:
        covleaf.write(bad, damaged)
        assert bad in covleaf("summary", "shards", "--strict", status=2).stderr, damaged


def test_other_files_beside_a_report_are_no_lost_shards(covleaf):
    covleaf.write("coverage.json", istanbul("a.js"))
    covleaf.write("coverage.xml", COBERTURA)
    covleaf.write("tsconfig.json", '{\n  // Strict.\n  "strict": "{",\n}')
    covleaf.write("pom.xml", "<project><name/></project>\n<!-- The end. -->")
    covleaf.write("junit.xml", '<testsuite name="none"/>')
    covleaf.write("tests/broken.json", '{"cut": ')
    covleaf.write("VERSION", "1.0")
    assert "warning" not in covleaf("summary", ".").stderr


@pytest.mark.parametrize("inputs", [[], ["."]])
@pytest.mark.parametrize(
    "content, cause", [("", "it is empty"), ("Killed\n", "damaged"), ("\0" * 99, "damaged")]
)
def test_a_damaged_usual_file_is_a_failure_and_not_an_absence(covleaf, inputs, content, cause):
    covleaf.write("coverage/lcov.info", content)
    said = covleaf("summary", *inputs, status=2).stderr
    assert said.startswith("covleaf: coverage/lcov.info:1: ") and cause in said


def test_the_root_of_an_input_must_exist(covleaf):
    covleaf.write("a.info", lcov())
    covleaf.write("covleaf.yml", "inputs:\n  - {path: a.info, root: wbe}\n")
    said = covleaf("summary", status=2).stderr
    assert "covleaf.yml:2: the root of a.info, 'wbe', is not a directory" in said
