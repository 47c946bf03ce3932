"""Runs covleaf beside its peers, checks its totals, and prints a table of ratios."""

import argparse
import json
import os
import shutil
import statistics
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Callable, NamedTuple, Optional

from workloads import Workload, Workloads

PEER_RUNS = 3
OWN_RUNS = 9


class Cost(NamedTuple):
    seconds: float
    mib: float

    def __str__(self) -> str:
        return f"{self.seconds:.3f} s, {self.mib:.0f} MiB"


def row(job: str, ours: object, other: str, target: str, result: str, is_met: bool) -> None:
    verdict = "" if is_met else " **missed**"
    print(f"| {job} | {ours} | {other} | {target} | {result}{verdict} |", flush=True)


class Bench:
    def __init__(self, covleaf: Path, workloads: Workloads, scratch: Path) -> None:
        self.covleaf, self.workloads, self.scratch = covleaf, workloads, scratch

    def measure(
        self, *command: object, runs: int = OWN_RUNS, before: Optional[Callable[[], None]] = None
    ) -> Cost:
        """The median wall time, and the highest peak of resident memory."""
        seconds, peaks, peak = [], [], self.scratch / "peak"
        for _ in range(runs):
            if before:
                before()
            timed = ["/usr/bin/time", "-f", "%M", "-o", str(peak), *map(str, command)]
            start = time.perf_counter()
            subprocess.run(timed, cwd=self.scratch, check=True, stdout=subprocess.DEVNULL)
            seconds.append(time.perf_counter() - start)
            peaks.append(int(peak.read_text()) / 1024)
        return Cost(statistics.median(seconds), max(peaks))

    def verify(self, summary: bytes, workload: Workload) -> None:
        totals = json.loads(summary)["totals"]
        if any(totals[metric] != count for metric, count in workload.totals.items()):
            raise SystemExit(f"{workload.paths[0]}: got {totals}, expected {workload.totals}")

    def summary(self, workload: Workload, *flags: str) -> Cost:
        command = [str(self.covleaf), "summary", *map(str, workload.paths), *flags]
        self.verify(
            subprocess.check_output([*command, "--format=json"], cwd=self.scratch), workload
        )
        return self.measure(*command)

    def build(self, workload: Workload, *flags: object, fresh: bool) -> Cost:
        def set_output_aside() -> None:
            # Deleting it would leave the file system busy during the next run.
            if out.exists():
                out.rename(tempfile.mkdtemp(dir=self.scratch))
            os.sync()

        out = self.scratch / "site"
        command = (self.covleaf, "build", *workload.paths, "--quiet", "--out", out, *flags)
        cost = self.measure(*command, runs=5, before=set_output_aside if fresh else None)
        self.verify((out / "summary.json").read_bytes(), workload)
        return cost

    def grcov(self, workload: Workload) -> Cost:
        command = ("grcov", *workload.paths, "--branch", "-t", "covdir", "-o", "covdir.json")
        return self.measure(*command, runs=PEER_RUNS)

    def report_generator(self, workload: Workload) -> Cost:
        flags = ("-targetdir:rg", "-reporttypes:MarkdownSummary;Badges", "-verbosity:Off")
        return self.measure("reportgenerator", f"-reports:{workload.paths[0]}", *flags, runs=1)

    def faster(
        self, job: str, ours: Cost, peer: str, theirs: Cost, times: int, less: int = 0
    ) -> None:
        speed, memory = theirs.seconds / ours.seconds, theirs.mib / ours.mib
        target = f"{times}x" + (f", 1/{less} of the memory" if less else "")
        result = f"{speed:.1f}x" + (f", 1/{memory:.0f}" if less else "")
        row(job, ours, f"{peer}: {theirs}", target, result, speed >= times and memory >= less)

    def large_lcov(self) -> None:
        large = self.workloads.made(20000, "info")
        grcov, ours = self.grcov(large), self.summary(large, "--recount")
        self.faster("`summary --recount`, large LCOV", ours, "grcov", grcov, 15, 6)
        flags = ("--quiet", "--rc", "lcov_branch_coverage=1", "--summary", large.paths[0])
        lcov = self.measure("lcov", *flags, runs=1)
        for name, cost in (("lcov", lcov), ("ReportGenerator", self.report_generator(large))):
            row(
                "the same", ours, f"{name}: {cost}", "", f"{cost.seconds / ours.seconds:.0f}x", True
            )
        self.faster("`build`, large LCOV", self.build(large, fresh=True), "grcov", grcov, 4)
        self.faster("`build`, nothing changed", self.build(large, fresh=False), "grcov", grcov, 8)

    def shards(self) -> None:
        many = self.workloads.shards(16)
        ours, two = self.summary(many), self.summary(self.workloads.shards(2))
        self.faster("`summary`, 16 medium shards", ours, "grcov", self.grcov(many), 15)
        growth = ours.mib / two.mib
        row("the same", ours, f"2 shards: {two}", "2x the memory", f"{growth:.2f}x", growth <= 2)

    def other_formats(self) -> None:
        xml, istanbul = self.workloads.made(2000, "xml"), self.workloads.made(2000, "json")
        peer = self.report_generator(xml)
        self.faster("`summary`, medium Cobertura", self.summary(xml), "ReportGenerator", peer, 20)
        script = "JSON.parse(require('fs').readFileSync(process.argv[1], 'utf8'))"
        node = self.measure("node", "-e", script, istanbul.paths[0], runs=PEER_RUNS)
        self.faster("`summary`, medium Istanbul", self.summary(istanbul), "JSON.parse", node, 2, 4)

    def start_up(self) -> None:
        shutil.copy(self.workloads.made(3, "info").paths[0], self.scratch / "small.info")
        commands = [f"'{self.covleaf}' badge small.info --quiet --out badge.svg", "/bin/true"]
        flags = ["-N", "--warmup=20", "--runs=500", "--style=none", "--export-json=times.json"]
        subprocess.run(["hyperfine", *flags, *commands], cwd=self.scratch, check=True)
        results = json.loads((self.scratch / "times.json").read_text())["results"]
        ours, true = (1000 * result["median"] for result in results)
        other, ratio = f"`/bin/true`: {true:.2f} ms", ours / true
        row(
            "`badge`, small file",
            f"{ours:.2f} ms",
            other,
            "10x the time",
            f"{ratio:.1f}x",
            ratio <= 10,
        )

    def growth(self) -> None:
        made, one_file = self.workloads.made, self.workloads.one_file
        for job, small, large in (
            ("medium to large", made(2000, "info"), made(20000, "info")),
            ("one file, 200,000 functions", one_file(20000, False), one_file(200000, False)),
            ("the same, unsorted", one_file(20000, True), one_file(200000, True)),
        ):
            before, after = self.summary(small), self.summary(large)
            slower, larger = after.seconds / before.seconds, after.mib / before.mib
            result, is_met = f"{slower:.1f}x, {larger:.1f}x", max(slower, larger) <= 12
            row(f"10x the input: {job}", after, f"a tenth: {before}", "12x both", result, is_met)

    def history(self) -> None:
        medium, costs = self.workloads.made(2000, "info"), []
        for snapshots in (200, 2000):
            history = self.workloads.history(self.covleaf, snapshots)
            costs.append(self.build(medium, "--history", history, fresh=True))
            shutil.rmtree(history)
        ratio = costs[1].seconds / costs[0].seconds
        job, other = "`build`, medium, 2,000 snapshots", f"200 snapshots: {costs[0]}"
        row(job, costs[1], other, "1.5x the time", f"{ratio:.2f}x", ratio <= 1.5)


def main() -> None:
    parts = ["large_lcov", "shards", "other_formats", "start_up", "growth", "history"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("covleaf", type=Path)
    parser.add_argument("directory", type=Path, help="keeps the workloads")
    parser.add_argument("maker", type=Path, help="a program like make_workload.py")
    parser.add_argument("parts", nargs="*", default=parts, help=", ".join(parts))
    arguments = parser.parse_args()
    workloads = Workloads(arguments.directory.resolve(), arguments.maker.resolve())
    print("| Job | covleaf | Compared with | Target | Result |\n| --- | --- | --- | --- | --- |")
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(arguments.covleaf.resolve(), workloads, Path(scratch))
        for part in arguments.parts:
            getattr(bench, part)()


if __name__ == "__main__":
    main()
