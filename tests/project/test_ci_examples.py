"""Runs the scripts in examples/history and examples/ci against local repositories."""

import re
import shutil

import pytest
import yaml
from hosting import Hosting
from tracefiles import lcov

# Holds the first pushes until two have arrived, so that both build on the same commit.
MEETING_HOOK = """#!/bin/sh
touch "$GIT_DIR/arrived.$$"
for _ in $(seq 600); do
    [ "$(ls "$GIT_DIR" | grep -c '^arrived')" -ge 2 ] && exit 0
    sleep 0.1
done
exit 1
"""


@pytest.fixture
def hosting(covleaf):
    return Hosting(covleaf)


def example(covleaf, name):
    return yaml.safe_load((covleaf.checkout / "examples/ci" / name).read_text())


@pytest.mark.parametrize("branch_exists", [False, True])
def test_racing_jobs_both_land_and_a_pull_request_finds_its_base(hosting, branch_exists):
    record = "ci/coverage-history record coverage.info"
    commits, jobs = [], []
    for day in range(1, 3 + branch_exists):
        commits.append(hosting.push(day=day))
        jobs.append(hosting.clone((5 + day, 10)))
    if branch_exists:
        hosting.run(jobs.pop(0), record)
    hook = hosting.covleaf.write("origin.git/hooks/pre-receive", MEETING_HOOK)
    hook.chmod(0o755)

    racers = [hosting.start(job, record) for job in jobs]
    assert [racer.communicate()[0].count(".json") for racer in racers] == [1, 1]
    assert [racer.returncode for racer in racers] == [0, 0]
    assert len(list(hosting.origin.directory.glob("arrived.*"))) > 2, "one had to try again"
    assert [snapshot["commit"] for snapshot in hosting.recorded()] == commits

    hosting.run(jobs[0], record)
    assert len(hosting.recorded()) == len(commits)

    gate = "ci/coverage-history fetch; covleaf check coverage.info --max-drop 0"
    job = hosting.clone((6, 10))
    hosting.run(job, gate, status=1)
    hosting.run(job, f"{gate} --base .covleaf/history --base-commit {commits[0]}")


def test_a_remote_that_does_not_answer_is_no_empty_history(hosting):
    hosting.push()
    job = hosting.clone((1, 2))
    shutil.rmtree(hosting.origin.directory)
    hosting.run(job, "ci/coverage-history fetch", status=128)


def test_a_whole_clone_does_not_become_shallow(hosting):
    for day in 1, 2:
        hosting.push(day=day)
        hosting.run(hosting.clone((day, 2)), "ci/coverage-history record coverage.info")
    script = """git fetch --quiet --unshallow
        ci/coverage-history fetch
        ls .covleaf/history | wc -l
        git rev-parse --is-shallow-repository"""
    assert hosting.run(hosting.clone((1, 2)), script).split() == ["2", "false"]


def test_the_github_workflows_commands_gate_record_and_build(hosting, covleaf):
    def run_job(name, coverage, status=0):
        steps = example(covleaf, "coverage.github.yml")["jobs"][name]["steps"]
        scripts = [step["run"] for step in steps if "run" in step and "curl" not in step["run"]]
        job = hosting.clone(coverage, depth=2)
        (job / "shards").mkdir()
        (job / "coverage.info").rename(job / "shards/unit.info")
        (job / "shards/integration.info").write_text(lcov({"a.c": {1: 1}}))
        hosting.run(job, "\n".join(scripts), status)
        return job

    hosting.push({"a.c": "x\n"})
    base = hosting.push({"a.c": "x\n" * 9}, day=2)
    assert "100% of changed lines" in (run_job("gate", (9, 9)) / "summary.md").read_text()
    assert (run_job("record", (9, 9)) / "public/index.html").exists()
    hosting.push({"a.c": "x\n" * 10}, day=3)
    summary = (run_job("gate", (9, 10), status=1) / "summary.md").read_text()
    assert "(-10.0), 0% of changed lines" in summary and base[:7] in summary


@pytest.mark.parametrize("coverage, figure", [((21, 25), "84.0"), ((5, 5), "100")])
def test_gitlabs_regex_finds_the_total_in_the_jobs_log(hosting, covleaf, coverage, figure):
    job = example(covleaf, "coverage.gitlab.yml")["coverage"]
    hosting.push()
    clone = hosting.clone(coverage)
    with open(clone / "coverage.info", "a") as tracefile:
        tracefile.write("SF:a.c\nFN:1,f\nFNDA:0,f\nend_of_record\n")
    log = hosting.run(clone, "\n".join(job["script"]))
    # GitLab takes the first number of the last match.
    last = re.findall(job["coverage"].strip("/"), log, re.MULTILINE)[-1]
    assert re.search(r"\d+(\.\d+)?", last)[0] == figure
    assert (clone / job["artifacts"]["reports"]["coverage_report"]["path"]).exists()
