"""What a change is measured from."""

import json
import subprocess

from tracefiles import lcov


def commit(covleaf):
    author = "-c user.name=A -c user.email=a@example.org"
    for command in "init -q", f"{author} commit --allow-empty -qm.":
        subprocess.run(["git", *command.split()], cwd=covleaf.directory, check=True)


def record(covleaf, hit, *flags):
    covleaf.write("lcov.info", lcov({"src/a.c": (hit, 10), "gen/b.c": (0, 10)}))
    covleaf("record", "lcov.info", *flags)


def delta(covleaf, *flags):
    badge = covleaf("badge", "lcov.info", "--kind=delta", "--format=json", *flags)
    return json.loads(badge.stdout)["message"]


def sparklines(covleaf):
    covleaf("build", "lcov.info", "--out", "out")
    built = (covleaf.directory / "out/badges/coverage-sparkline.svg").read_text()
    return built, covleaf("badge", "lcov.info", "--kind=sparkline").stdout


def test_a_commit_that_changes_nothing_shows_the_same_before_and_after_it_is_recorded(covleaf):
    for hit in 2, 8:
        commit(covleaf)
        record(covleaf, hit)
    assert delta(covleaf) == "+30.0 pts"
    commit(covleaf)
    before = delta(covleaf), sparklines(covleaf)
    record(covleaf, 8)
    assert (delta(covleaf), sparklines(covleaf)) == before
    assert before[0] == "0.0 pts"


def test_a_new_filter_is_no_change(covleaf):
    record(covleaf, 8)
    assert delta(covleaf, "--exclude=gen/") == "0.0 pts"


def test_a_damaged_newest_snapshot_does_not_hide_the_change(covleaf):
    record(covleaf, 2, "--date=2025-03-01")
    record(covleaf, 8, "--date=2025-03-02")
    covleaf.write(".covleaf/history/2025-03-03.json", '{"sch')
    assert delta(covleaf) == "+30.0 pts"


def test_a_base_with_other_paths_gets_a_warning(covleaf):
    covleaf.write("now.info", lcov({"src/a.c": (1, 2)}))
    covleaf.write("old.info", lcov({"base/src/a.c": (1, 2)}))
    said = covleaf("diff", "now.info", "--base", "old.info").stderr
    assert "shares no file" in said and "base/src/a.c" in said
    covleaf("diff", "now.info", "--base", "now.info", "--strict")


def test_recording_into_several_histories_gets_a_warning(covleaf):
    covleaf.write("lcov.info", lcov({"a.c": (1, 2)}))
    assert "only the last" in covleaf("record", "--history=a", "--history=b").stderr
