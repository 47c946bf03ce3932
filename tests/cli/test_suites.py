import random

import pytest

from tracefiles import lcov

CONFIG = """\
suites:
  unit: unit.info
  e2e:
    inputs:
      - e2e/*.info
      - {path: web.info, root: web}
"""


def suites_of(entry):
    return {
        suite["name"]: (*suite["totals"]["lines"].values(), suite["lines_alone"])
        for suite in entry["suites"]
    }


@pytest.fixture
def project(covleaf):
    covleaf.write("covleaf.yml", CONFIG)
    covleaf.write("web/app.js", "")
    covleaf.write("unit.info", lcov({"src/a.c": {1: 1, 2: 1, 3: 0, 4: 0}}))
    covleaf.write("e2e/1.info", lcov({"src/a.c": {1: 0, 2: 1, 3: 1, 4: 0}}))
    covleaf.write("web.info", lcov({"app.js": (1, 2)}))
    return covleaf


def test_each_suite_has_figures_for_the_project_its_modules_and_its_files(project):
    summary = project.summary("--strict")
    assert summary["totals"]["lines"] == {"hit": 4, "total": 6}
    assert suites_of(summary) == {"e2e": (3, 6, 2), "unit": (2, 4, 1)}
    expected = [{"e2e": (2, 4, 1), "unit": (2, 4, 1)}, {"e2e": (1, 2, 1)}]
    assert [suites_of(module) for module in summary["modules"]] == expected
    assert [suites_of(file) for file in summary["files"]] == expected
    assert "\nsuite,unit,2,4,50.0," in project("summary", "--format", "csv").stdout


def test_the_command_line_replaces_the_configs_inputs_and_suites(project):
    assert project.summary("unit.info")["suites"] == []
    assert list(suites_of(project.summary("--suite", "only=unit.info"))) == ["only"]


def test_the_configs_switch_carries_nothing_into_a_plain_input(project):
    project.write("covleaf.yml", "carry-forward: true\n")
    assert "carried" not in project("summary", "unit.info").stderr
    assert "nothing was carried" in project("summary", "--suite", "unit=unit.info").stderr


def test_a_summary_keeps_the_suites_but_not_what_each_alone_covers(project):
    project.write("summary.json", project("summary", "--format", "json").stdout)
    assert suites_of(project.summary("summary.json")) == {"e2e": (3, 6, None), "unit": (2, 4, None)}


@pytest.mark.parametrize(
    "removed, flags, message",
    [
        ("unit.info", [], "the suite 'unit' has no data: unit.info"),
        ("unit.info", ["--carry-forward"], "cannot be carried forward"),
        ("web.info", ["--carry-forward"], "the suite 'e2e' has only part of its data"),
    ],
)
def test_a_suite_with_no_data_is_an_error(project, removed, flags, message):
    (project.directory / removed).unlink()
    assert message in project("summary", *flags, status=2).stderr


@pytest.mark.parametrize(
    "config, message",
    [
        ("suites:\n  a/b: x\n", "covleaf.yml:2: suites: 'a/b' is not a suite's name"),
        ("suites:\n  a:\n", "covleaf.yml:2: suites: expected a suite's name with its inputs"),
        ("suites:\n  a: {input: x}\n", "did you mean 'inputs'?"),
        ("suites:\n  a: {inputs: x, carry_forward: maybe}\n", "expected true or false"),
        ("suites: [a]\n", "expected 'name: input'"),
    ],
)
def test_a_slip_in_the_config_is_named(covleaf, config, message):
    covleaf.write("covleaf.yml", config)
    assert message in covleaf("summary", status=2).stderr


def random_run(chance):
    return {
        f"d{file % 2}/f{file}.c": {
            line: chance.choice([0, 0, 1, 9]) for line in chance.sample(range(1, 12), 6)
        }
        for file in chance.sample(range(6), 3)
    }


def lines_run(runs):
    return {(path, n) for run in runs for path in run for n, hits in run[path].items() if hits}


@pytest.mark.parametrize("seed", range(8))
def test_the_union_of_suites_equals_a_plain_merge(covleaf, seed):
    chance = random.Random(seed)
    runs = {f"run={number}.info": random_run(chance) for number in range(5)}
    for name, run in runs.items():
        covleaf.write(name, lcov(run))
    suites = {name: chance.sample(sorted(runs), chance.randint(1, 3)) for name in "abc"}
    flags = [f"--suite={name}={file}" for name in suites for file in suites[name]]
    files = [file for inputs in suites.values() for file in inputs]

    plain = covleaf("merge", *files, "--out", "-").stdout
    assert covleaf("merge", *flags, "--out", "-").stdout == plain
    summary = covleaf.summary(*flags)
    for suite in summary["suites"]:
        own = suites[suite["name"]]
        others = [runs[file] for name in suites if name != suite["name"] for file in suites[name]]
        assert suite["totals"] == covleaf.summary(*own)["totals"]
        assert suite["lines_alone"] == len(lines_run(map(runs.get, own)) - lines_run(others))

    covleaf("merge", *flags, "--out", "all.json.gz")
    assert covleaf.summary("all.json.gz") == summary
    assert covleaf("merge", "all.json.gz", "--out", "-").stdout == plain
