"""Seeded properties of merging the detailed JSON formats and Go profiles.

A run maps (path, line) to three counts: the line's own and those of two branches on it. A function
starts on each line."""

import itertools
import json
import random

import pytest


def random_run(rng):
    places = itertools.product(("a.x", "lib/b.x", "lib/deep/c.x"), range(1, 9))
    return {
        place: [rng.choice((0, 0, 0, 1, 2**63)) for _ in range(3)]
        for place in places
        if rng.random() < 0.5
    }


def add_runs(*runs):
    total = {}
    for run in runs:
        for place, counts in run.items():
            total[place] = [a + b for a, b in zip(total.get(place, (0, 0, 0)), counts)]
    return total


def by_file(run):
    files = {}
    for (path, line), counts in sorted(run.items()):
        files.setdefault(path, {})[line] = counts
    return files


def istanbul(run):
    def entry(lines):
        spans = [{"start": {"line": line}, "end": {"line": line}} for line in lines]
        members = {
            "statementMap": spans,
            "fnMap": [{"name": "f", "loc": span} for span in spans],
            "branchMap": [{"loc": span} for span in spans],
            "s": [counts[0] for counts in lines.values()],
            "f": [counts[0] for counts in lines.values()],
            "b": [counts[1:] for counts in lines.values()],
        }
        return {key: dict(enumerate(values)) for key, values in members.items()}

    return json.dumps({path: entry(lines) for path, lines in by_file(run).items()})


def gcov_files(run):
    return [
        {
            "file": path,
            "lines": [
                {"line_number": line, "count": hits, "branches": [{"count": n} for n in taken]}
                for line, (hits, *taken) in lines.items()
            ],
            "functions": [
                {"name": f"f{line}", "execution_count": counts[0]} for line, counts in lines.items()
            ],
        }
        for path, lines in by_file(run).items()
    ]


def gcov(run):
    return json.dumps({"gcc_version": "14", "files": gcov_files(run)})


def gcovr(run):
    return json.dumps({"gcovr/format_version": "0.14", "files": gcov_files(run)})


def llvm(run):
    files = [
        {
            "filename": path,
            "segments": [
                segment
                for line, counts in lines.items()
                for segment in ([line, 1, counts[0], True, True], [line, 9, 0, False, False])
            ],
        }
        for path, lines in by_file(run).items()
    ]
    functions = [
        {
            "name": f"f{line}",
            "count": hits,
            "filenames": [path],
            "regions": [[line, 1, line, 9, hits]],
            "branches": [[line, 1, line, 9, *taken]],
        }
        for (path, line), (hits, *taken) in run.items()
    ]
    return json.dumps({"data": [{"files": files, "functions": functions}]})


def coveragepy(run):
    def entry(lines):
        arcs = {(n, to): counts[to] for n, counts in lines.items() for to in (-1, 1)}
        return {
            "executed_lines": [line for line, counts in lines.items() if counts[0]],
            "missing_lines": [line for line, counts in lines.items() if not counts[0]],
            "executed_branches": [arc for arc, hits in arcs.items() if hits],
            "missing_branches": [arc for arc, hits in arcs.items() if not hits],
        }

    return json.dumps({"files": {path: entry(lines) for path, lines in by_file(run).items()}})


def simplecov(run):
    def entry(lines):
        return {
            "lines": [lines.get(line, [None])[0] for line in range(1, max(lines) + 1)],
            "branches": {
                f"[:if, 0, {n}, 0]": {f"[:then, {i}, {n}, 0]": counts[i] for i in (1, 2)}
                for n, counts in lines.items()
            },
        }

    files = {path: entry(lines) for path, lines in by_file(run).items()}
    return json.dumps({"suite": {"coverage": files, "timestamp": 1}})


def go(run):
    blocks = (f"{path}:{n}.1,{n}.9 1 {counts[0]}\n" for (path, n), counts in run.items())
    return "mode: count\n" + "".join(blocks)


METRICS = {
    istanbul: "lines functions branches regions",
    llvm: "lines functions branches regions",
    gcov: "lines functions branches",
    gcovr: "lines functions branches",
    coveragepy: "lines branches",
    simplecov: "lines branches",
    go: "lines regions",
}


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("write", METRICS)
def test_order_and_grouping_do_not_change_a_merge(covleaf, write, seed):
    rng = random.Random(seed)
    a, b, c = runs = [random_run(rng) for _ in range(3)]
    whole = add_runs(a, b, c)
    if write is simplecov:
        # Null means "not code" here, so every run lists every line.
        a, b, c = runs = [add_runs(run, dict.fromkeys(whole, (0, 0, 0))) for run in runs]

    def merged(*inputs):
        paths = [covleaf.write(f"run{i}", write(run)) for i, run in enumerate(inputs)]
        return covleaf.summary("--recount", *paths)

    expected = merged(whole)
    for inputs in (*itertools.permutations(runs), (add_runs(a, b), c), (a, add_runs(b, c))):
        assert merged(*inputs) == expected

    for metric in METRICS[write].split():
        part = slice(1, 3) if metric == "branches" else slice(1)
        items = [hits for counts in whole.values() for hits in counts[part]]
        top = [module["totals"][metric] for module in expected["modules"] if not module["parent"]]
        for key, value in (("hit", sum(map(bool, items))), ("total", len(items))):
            assert expected["totals"][metric][key] == value == sum(count[key] for count in top)
