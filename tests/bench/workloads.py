"""The benchmark's inputs, made once and kept, each with its true totals."""

import json
import random
import subprocess
from datetime import datetime, timedelta
from pathlib import Path
from typing import Iterable, NamedTuple

Totals = dict[str, dict[str, int]]


class Workload(NamedTuple):
    paths: list[Path]
    totals: Totals


def totals_of(lines: Iterable[str]) -> Totals:
    """Counts plain LCOV the slow and obvious way."""
    metrics = {"DA": "lines", "FNDA": "functions", "BRDA": "branches"}
    items: dict[str, dict[str, bool]] = {metric: {} for metric in metrics.values()}
    path = ""
    for line in lines:
        tag, _, fields = line.rstrip().partition(":")
        if tag == "SF":
            path = fields
        elif tag in metrics:
            key, count = fields.split(",", 1)[::-1] if tag == "FNDA" else fields.rsplit(",", 1)
            seen = items[metrics[tag]]
            seen[path + key] = seen.get(path + key, False) or count not in ("0", "-")
    return {m: {"hit": sum(seen.values()), "total": len(seen)} for m, seen in items.items() if seen}


class Workloads:
    def __init__(self, directory: Path, maker: Path) -> None:
        self.directory = directory / maker.stem
        self.maker = maker
        self.directory.mkdir(parents=True, exist_ok=True)

    def made(self, files: int, ending: str, shard: int = 0) -> Workload:
        path = self.directory / f"{files}-{shard}.{ending}"
        truth = Path(f"{path}.totals")
        if not truth.exists():
            command = [str(self.maker), str(files), str(path), "--shard", str(shard)]
            truth.write_bytes(subprocess.check_output(command))
        return Workload([path], json.loads(truth.read_text()))

    def counted(self, name: str, paths: list[Path]) -> Workload:
        truth = self.directory / f"{name}.totals"
        if not truth.exists():
            lines = (line for path in paths for line in path.read_text().splitlines())
            truth.write_text(json.dumps(totals_of(lines)))
        return Workload(paths, json.loads(truth.read_text()))

    def shards(self, count: int) -> Workload:
        paths = [self.made(2000, "info", shard).paths[0] for shard in range(count)]
        return self.counted(f"{count}-shards", paths)

    def one_file(self, functions: int, shuffled: bool) -> Workload:
        path = self.directory / f"{functions}-functions-{shuffled}.info"
        if not path.exists():
            rows = []
            for index in range(functions):
                name, line = f"_ZN4huge{len(str(index)) + 2}fn{index}Ev", 5 * index + 1
                rows += [f"FN:{line},{name}", f"FNDA:{index % 3},{name}"]
                rows += (f"DA:{line + offset},{(index + offset) % 3}" for offset in range(4))
                rows += (f"BRDA:{line},0,{outcome},{index % 2 * outcome}" for outcome in range(2))
            if shuffled:
                random.Random(1).shuffle(rows)
            path.write_text("\n".join(["SF:huge.cc", *rows, "end_of_record\n"]))
        return self.counted(path.name, [path])

    def history(self, covleaf: Path, snapshots: int, directory: Path) -> Path:
        """Each shard's snapshot in turn, an hour apart. A snapshot is dated by its name."""
        for shard in self.shards(16).paths:
            flags = ["--history", str(directory / "first"), "--keep-lines=0", "--quiet"]
            command = [str(covleaf), "record", str(shard), *flags]
            subprocess.run(command, cwd=directory, check=True, capture_output=True)
        recorded = sorted((directory / "first").glob("*.json"))
        (directory / "all").mkdir()
        for index in range(snapshots):
            date = datetime(2024, 1, 1) + timedelta(hours=index)
            snapshot = recorded[index % len(recorded)]
            name = f"{date:%Y-%m-%dT%H%M%S}Z{snapshot.name.partition('Z')[2]}"
            (directory / "all" / name).hardlink_to(snapshot)
        return directory / "all"
