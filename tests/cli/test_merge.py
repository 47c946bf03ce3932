import gzip
import json
import subprocess
from xml.etree import ElementTree

import pytest

from repository import Repository
from tracefiles import lcov

ENDINGS = ["info", "xml"]


@pytest.fixture
def fixtures(covleaf):
    return covleaf.checkout / "tests/fixtures"


def gcov(path, functions=(), lines=(1,)):
    file = {
        "file": path,
        "lines": [{"line_number": number, "count": 1} for number in lines],
        "functions": [{"name": name, "start_line": 1, "execution_count": 1} for name in functions],
    }
    return json.dumps({"gcc_version": "14", "files": [file]})


def test_shards_become_one_tracefile(covleaf):
    covleaf.write("a", "SF:a.c\nFN:1,f\nFNDA:1,f\nBRDA:1,0,0,1\nBRDA:1,0,1,-\nDA:1,1\n"
                  "end_of_record")
    covleaf.write("b", "SF:a.c\nFN:1,f\nFNDA:2,f\nDA:1,2\nDA:2,0\nend_of_record")
    run = covleaf("merge", "a", "b", "--out", "-", "--strict")
    assert run.stdout.split() == [
        *("TN:", "SF:a.c", "FN:1,f", "FNDA:3,f", "FNF:1", "FNH:1"),
        *("BRDA:1,0,0,1", "BRDA:1,0,1,0", "BRF:2", "BRH:1"),
        *("DA:1,3", "DA:2,0", "LF:2", "LH:1", "end_of_record"),
    ]


def test_cobertura_has_one_package_for_each_directory(covleaf):
    covleaf.write("in", lcov({"src/a.c": (1, 2), "src/io/b.c": (1, 1), "src/z.c": (0, 1)}))
    covleaf("merge", "in", "--out", "deep/OUT.XML", "--strict")
    root = ElementTree.parse(covleaf.directory / "deep/OUT.XML").getroot()
    assert [root.get(key) for key in ("lines-covered", "lines-valid")] == ["2", "4"]
    assert [
        (package.get("name"), package.get("line-rate"), len(package.find("classes")))
        for package in root.iter("package")
    ] == [("src", "0.3333", 2), ("src/io", "1.0000", 1)]


def test_cobertura_paths_start_at_the_top_of_the_repository(covleaf):
    Repository.create(covleaf.directory).commit({"web/src/a.js": ""})
    covleaf.write("web/lcov.info", lcov({"src/a.js": (1, 2)}))
    covleaf("merge", "web/lcov.info", "--root", "web", "--out", "web/out.xml")
    root = ElementTree.parse(covleaf.directory / "web/out.xml").getroot()
    assert [each.get("filename") for each in root.iter("class")] == ["web/src/a.js"]


def test_json_goes_on_merging_as_its_inputs_would(covleaf, fixtures):
    shards = sorted(fixtures.glob("*/a.*"))
    assert len(shards) > 8
    for first in shards:
        second = first.with_stem("b")
        covleaf("merge", first, "--out", "first.json.gz")
        covleaf("merge", "first.json.gz", second, "--out", "stepwise.json.gz")
        covleaf("merge", first, second, "--out", "direct.json")
        stepwise = gzip.decompress((covleaf.directory / "stepwise.json.gz").read_bytes())
        assert stepwise == (covleaf.directory / "direct.json").read_bytes(), first


def test_lcov_keeps_conditions(covleaf):
    records = ["MCDC:3,1,t,2,0,a, b", "MCDC:3,1,f,0,0,a, b"]
    covleaf.write("in", "\n".join(["SF:a.c", *records, "DA:3,2", "end_of_record\n"]))
    assert covleaf("merge", "in", "--out", "-", "--strict").stdout.splitlines()[2:4] == records


@pytest.mark.parametrize("ending", ENDINGS)
def test_names_stay_text(covleaf, ending):
    forged = 'x\r\nDA:9,9\nend_of_record\nSF:b.c\x01\uffff"/><line number="9" hits="9">&amp;'
    covleaf.write("in", gcov(forged, [forged, "12,f", " "]))
    run = covleaf("merge", "in", "--out", f"out.{ending}")
    assert "cannot hold a name as it is" in run.stderr
    summary = covleaf.summary(f"out.{ending}", "--recount")
    assert summary["totals"] == covleaf.summary("in")["totals"]
    assert [file["path"][:10] for file in summary["files"]] == ["x\u240d\u240aDA:9,9\u240a"]


def test_names_that_differ_after_a_comma_stay_apart_for_lcov_and_whole_for_covleaf(covleaf):
    covleaf.write("in", gcov("a.c", [f"f(int, T{i})" for i in range(9)]))
    covleaf("merge", "in", "--out", "out.info", "--strict")
    command = ["lcov", "--summary", covleaf.directory / "out.info"]
    assert "9 of 9 functions" in subprocess.run(command, capture_output=True, text=True).stdout
    covleaf.write("more", "SF:a.c\nFN:1,f(int, T8)\nend_of_record\n")
    assert covleaf.summary("out.info", "more")["totals"]["functions"]["total"] == 9


@pytest.mark.parametrize("ending", ENDINGS)
@pytest.mark.parametrize(
    "name", ["istanbul-summary/both.json", "genhtml/top-1.txt", "genhtml/functions-2.txt"]
)
def test_a_summary_is_refused_and_the_old_output_kept(covleaf, fixtures, name, ending):
    out = covleaf.write(f"out.{ending}", "old")
    run = covleaf("merge", fixtures / "lcov/gcc.info", fixtures / name, "--out", out, status=2)
    assert "the input is a summary" in run.stderr
    assert [path.read_text() for path in covleaf.directory.iterdir()] == ["old"]


@pytest.mark.parametrize(
    "name, ending, warning",
    [
        ("jacoco/a.xml", "info", "LCOV has no place for regions"),
        ("clover/istanbul.xml", "info", "without functions"),
        ("clover/phpunit.xml", "info", "other totals than the input states"),
        ("gcov/a.json", "info", "marks of exception branches"),
        ("lcov/gcc.info", "xml", "a later merge can undercount"),
    ],
)
def test_a_loss_is_a_warning_that_strict_fails_on(covleaf, fixtures, name, ending, warning):
    out = covleaf.directory / f"out.{ending}"
    covleaf("merge", fixtures / name, "--out", out, "--strict", status=2)
    assert not out.exists()
    assert warning in covleaf("merge", fixtures / name, "--out", out).stderr


def test_branches_that_have_only_totals_are_a_loss(covleaf):
    covleaf.write("in", "SF:a.c\nDA:1,1\nBRF:2\nBRH:1\nend_of_record\n")
    assert "without branches" in covleaf("merge", "in", "--out", "-").stderr


def test_cobertura_moves_a_branch_to_a_line_of_code(covleaf):
    covleaf.write("in", "SF:a.c\nFN:9,f\nBRDA:1,0,0,1\nBRDA:3,0,0,0\nDA:2,1\nend_of_record\n")
    assert "were moved" in covleaf("merge", "in", "--out", "out.xml").stderr
    assert covleaf.summary("out.xml") == covleaf.summary("in")


def test_cobertura_cannot_hold_functions_without_lines(covleaf):
    covleaf.write("in", gcov("a.c", ["f"], lines=()))
    assert "has no lines" in covleaf("merge", "in", "--out", "out.xml").stderr


def test_a_huge_tally_is_not_listed(covleaf):
    line = "<line number='1' hits='1' condition-coverage='0% (0/4000000000)'/>"
    covleaf.write("in", f"<coverage><sources/><class filename='a.c'>{line}</class></coverage>")
    assert "write Cobertura" in covleaf("merge", "in", "--out", "-", status=2).stderr
    covleaf("merge", "in", "--out", "out.xml", "--strict")


def test_the_output_may_be_one_of_the_inputs(covleaf):
    covleaf.write("all.info", lcov({"a.c": {1: 1, 2: 0}}))
    covleaf.write("new.info", lcov({"a.c": {1: 0, 2: 1}}))
    covleaf("merge", "all.info", "new.info", "--out", "all.info")
    assert covleaf.summary("all.info")["totals"]["lines"] == {"hit": 2, "total": 2}


def test_the_output_needs_a_name_with_a_known_ending(covleaf):
    assert "--out FILE.info" in covleaf("merge", "in", status=2).stderr
    assert "must end in .info" in covleaf("merge", "in", "--out", "a.txt", status=2).stderr
