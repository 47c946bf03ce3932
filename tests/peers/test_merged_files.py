"""lcov and ReportGenerator read what `merge` writes with the totals of `--recount`."""

import json
import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

SHARDS = [
    "lcov/*",
    "gcov/[ab].json",
    "llvm-json/a.json",
    "istanbul/[ab].json",
    "coveragepy/[ab].json",
    "go/[ab].out",
    "cobertura/*",
    "jacoco/[ab].xml",
    "clover/openclover.xml",
    "genhtml/report-2",
]
METRICS = ("lines", "functions", "branches")


def merge(covleaf, shards, name):
    """Returns the file written, and the inputs' hit and total of each metric."""
    inputs = sorted((covleaf.checkout / "tests/fixtures").glob(shards))
    covleaf("merge", *inputs, "--out", name)
    totals = covleaf.summary("--recount", *inputs)["totals"]
    counts = [totals[metric] or {"hit": 0, "total": 0} for metric in METRICS]
    return covleaf.directory / name, [(count["hit"], count["total"]) for count in counts]


@pytest.mark.parametrize("shards", SHARDS)
def test_lcov(covleaf, shards):
    path, expected = merge(covleaf, shards, "out.info")
    command = ["lcov", "--rc", "lcov_branch_coverage=1", "--summary", path]
    text = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    found = [re.search(rf"{metric}\.+: .*\((\d+) of (\d+)", text) for metric in METRICS]
    assert [(int(pair[1]), int(pair[2])) if pair else (0, 0) for pair in found] == expected


@pytest.mark.parametrize("name", ["out.info", "out.xml"])
@pytest.mark.parametrize("shards", SHARDS)
def test_report_generator(covleaf, shards, name):
    path, (lines, functions, branches) = merge(covleaf, shards, name)
    # conda's script expects its environment to be active.
    prefix = Path(shutil.which("reportgenerator")).parent.parent
    subprocess.run(
        ["reportgenerator", f"-reports:{path}", "-targetdir:.", "-reporttypes:JsonSummary"],
        cwd=covleaf.directory,
        env={"CONDA_PREFIX": prefix, "DOTNET_ROOT": prefix / "lib/dotnet", **os.environ},
        check=True,
    )
    summary = json.loads((covleaf.directory / "Summary.json").read_bytes())["summary"]
    assert (summary["coveredlines"], summary["coverablelines"]) == lines
    assert (summary.get("coveredbranches", 0), summary.get("totalbranches", 0)) == branches
    # It judges a method by its lines and not by its calls, so only their number can agree.
    assert summary["totalmethods"] == functions[1]
