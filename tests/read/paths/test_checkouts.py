"""Path matching that needs a real git checkout."""

import os
import shutil
import subprocess

JACOCO = (
    '<report name="r"><package name="org"><sourcefile name="A.java">'
    '<line nr="1" mi="0" ci="1" mb="0" cb="0"/></sourcefile></package></report>'
)


def track(covleaf, *paths):
    for path in paths:
        covleaf.write(path, "")
    for command in (["init", "-q"], ["add", *paths]):
        subprocess.run(["git", *command], cwd=covleaf.directory, check=True)


def paths(covleaf, *arguments):
    return [file["path"] for file in covleaf.summary(*arguments)["files"]]


def test_the_tracked_file_wins_over_a_nearer_copy(covleaf):
    track(covleaf, "build/src/org/A.java")
    covleaf.write("scratch/org/A.java", "")
    covleaf.write("scratch/jacoco.xml", JACOCO)
    assert paths(covleaf, "scratch/jacoco.xml") == ["build/src/org/A.java"]


def test_a_path_that_the_checkout_has_elsewhere_is_said_once(covleaf):
    track(covleaf, "api/index.js", "web/src/index.js", "web/src/b.js")
    records = (f"SF:{path}\nDA:1,1\nend_of_record\n" for path in ("src/index.js", "src/b.js"))
    covleaf.write("lcov.info", "".join(records))
    said = covleaf("summary", "lcov.info", "--strict").stderr
    assert "src/index.js is not in the checkout, which has web/src/index.js" in said
    assert said.count("\n") == 1
    assert "--map-path .=web," in said
    assert covleaf("summary", "lcov.info", "--map-path", ".=web").stderr == ""


def test_a_generated_file_raises_no_doubt(covleaf):
    track(covleaf, "src/a.c")
    covleaf.write("lcov.info", "SF:gen/parser.c\nDA:1,1\nend_of_record\n")
    assert covleaf("summary", "lcov.info").stderr == ""


def test_packages_that_merge_for_lack_of_a_checkout_are_said(covleaf):
    for package in "api", "web":
        covleaf.write(f"{package}/lcov.info", "SF:index.js\nDA:1,1\nend_of_record\n")
    assert "index.js in api/lcov.info and in web/lcov.info was merged" in covleaf("summary").stderr


def test_a_name_that_is_not_utf8_is_matched(covleaf):
    covleaf.write(os.fsdecode(b"web/\xe9t\xe9/a.c"), "")
    covleaf.write("web/lcov.info", b"SF:\xe9t\xe9/a.c\nDA:1,1\nend_of_record\n")
    assert paths(covleaf) == ["web/%E9t%E9/a.c"]


def test_paths_from_the_top_of_the_repository_reach_a_root_below_it(covleaf):
    track(covleaf, "web/src/a.js", "web/web/b.js")
    names = ("web/src/a.js", "web/b.js", "web/made.js", "src/a.js")
    covleaf.write("lcov.info", "".join(f"SF:{name}\nDA:1,1\nend_of_record\n" for name in names))
    assert paths(covleaf, "lcov.info", "--root", "web") == ["made.js", "src/a.js", "web/b.js"]


def test_cobertura_from_a_root_below_the_top_is_read_back_with_the_same_names(covleaf):
    track(covleaf, "src/a.js", "web/src/a.js", "web/b.js", "web/web/b.js")
    names = ["../src/a.js", "b.js", "made.js", "src/a.js", "web/b.js"]
    records = (f"SF:{name}\nDA:1,1\nend_of_record\n" for name in names)
    covleaf.write("web/lcov.info", "".join(records))
    covleaf("merge", "web/lcov.info", "--root", "web", "--out", "web/out.xml")
    assert paths(covleaf, "web/lcov.info", "--root", "web") == names
    assert paths(covleaf, "web/out.xml", "--root", "web") == names


def test_a_saved_genhtml_report_is_not_taken_for_the_source_it_mirrors(covleaf):
    report = covleaf.checkout / "tests/fixtures/genhtml/report-2"
    shutil.copytree(report, covleaf.directory / "html")
    assert covleaf.summary("html")["totals"]["lines"] == {"hit": 6, "total": 11}
