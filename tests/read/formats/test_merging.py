"""Seeded properties of merging each detailed format.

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
                f"[:if, 0, {n}, 0, {n}, 9]": {
                    f"[:then, {i}, {n}, 0, {n}, 9]": counts[i] for i in (1, 2)
                }
                for n, counts in lines.items()
            },
        }

    files = {path: entry(lines) for path, lines in by_file(run).items()}
    return json.dumps({"suite": {"coverage": files, "timestamp": 1}})


def go(run):
    blocks = (f"{path}:{n}.1,{n}.9 1 {counts[0]}\n" for (path, n), counts in run.items())
    return "mode: count\n" + "".join(blocks)


def lcov(run):
    def records(line, hits, *taken):
        branches = "".join(f"BRDA:{line},0,{i},{count}\n" for i, count in enumerate(taken))
        return f"FN:{line},f(a, {line})\nFNDA:{hits},f(a, {line})\nDA:{line},{hits}\n{branches}"

    return each_file(run, "SF:{path}\n{items}end_of_record\n", records)


def each_file(run, template, write_line):
    return "".join(
        template.format(path=path, items="".join(write_line(n, *lines[n]) for n in lines))
        for path, lines in by_file(run).items()
    )


def cobertura(run):
    def line(number, hits, *taken):
        pair = f"0% ({sum(map(bool, taken))}/2)"
        element = f'<line number="{number}" hits="{hits}" condition-coverage="{pair}"/>'
        return f'<method name="f{number}" signature="(II)V">{element}</method>{element}'

    classes = each_file(run, '<class name="C" filename="{path}">{items}</class>', line)
    return f"<coverage><packages>{classes}</packages></coverage>"


def jacoco(run):
    def method(number, hits, *_):
        counter = f'<counter type="METHOD" covered="{int(hits > 0)}"/>'
        return f'<method name="f{number}" desc="()V" line="{number}">{counter}</method>'

    def line(number, hits, *taken):
        ci, cb = int(hits > 0), sum(map(bool, taken))
        return f'<line nr="{number}" ci="{ci}" mi="{1 - ci}" cb="{cb}" mb="{2 - cb}"/>'

    classes = each_file(run, '<class name="C" sourcefilename="{path}">{items}</class>', method)
    files = each_file(run, '<sourcefile name="{path}">{items}</sourcefile>', line)
    return f"<report><package>{classes}{files}</package></report>"


def clover(run):
    def lines(number, hits, if_true, if_false):
        return (
            f'<line num="{number}" type="method" name="f" count="{hits}"/>'
            f'<line num="{number}" type="stmt" count="{hits}"/>'
            f'<line num="{number}" type="cond" truecount="{if_true}" falsecount="{if_false}"/>'
        )

    files = each_file(run, '<file name="{path}">{items}</file>', lines)
    return f"<coverage><project>{files}</project></coverage>"


def opencover(run):
    def method(number, hits, *taken):
        place = f'sl="{number}" fileid="1"'
        points = [f'<BranchPoint vc="{n}" ordinal="{i}" {place}/>' for i, n in enumerate(taken)]
        points.insert(0, f'<SequencePoint vc="{hits}" {place}/>')
        return f"<Method><Name>f</Name>{''.join(points)}</Method>"

    modules = each_file(run, '<Module><File uid="1" fullPath="{path}"/>{items}</Module>', method)
    return f"<CoverageSession>{modules}</CoverageSession>"


METRICS = {
    lcov: "lines functions branches",
    cobertura: "lines functions branches",
    jacoco: "lines functions branches regions",
    clover: "lines functions branches",
    opencover: "lines functions branches regions",
    istanbul: "lines functions branches regions",
    llvm: "lines functions branches regions",
    gcov: "lines functions branches",
    gcovr: "lines functions branches",
    coveragepy: "lines branches",
    simplecov: "lines branches",
    go: "lines regions",
}


def three_runs(write, seed):
    rng = random.Random(seed)
    runs = [random_run(rng) for _ in range(3)]
    if write is simplecov:
        # Null means "not code" here, so every run lists every line.
        return [add_runs(run, dict.fromkeys(add_runs(*runs), (0, 0, 0))) for run in runs]
    if write in (cobertura, jacoco):
        # These say only how many branches were taken, which is exact if they are the first ones.
        return [{at: [n[0], *sorted(n[1:], reverse=True)] for at, n in r.items()} for r in runs]
    return runs


def without_regions(summary):
    return [(file["path"], {**file["totals"], "regions": None}) for file in summary["files"]]


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("write", METRICS)
def test_order_and_grouping_do_not_change_a_merge(covleaf, write, seed):
    a, b, c = runs = three_runs(write, seed)
    whole = add_runs(a, b, c)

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


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("ending", ["info", "xml"])
@pytest.mark.parametrize("write", METRICS)
def test_a_round_trip_keeps_lines_functions_and_branches(covleaf, write, ending, seed):
    paths = [covleaf.write(f"run{i}", write(run)) for i, run in enumerate(three_runs(write, seed))]
    covleaf("merge", *paths, "--out", f"once.{ending}")
    expected = without_regions(covleaf.summary("--recount", *paths))
    assert without_regions(covleaf.summary("--recount", f"once.{ending}")) == expected
    covleaf("merge", f"once.{ending}", "--out", f"twice.{ending}", "--strict")
    once, twice = (covleaf.directory / f"{name}.{ending}" for name in ("once", "twice"))
    assert once.read_text() == twice.read_text()


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("write", METRICS)
def test_merging_in_stages_gives_the_same_totals(covleaf, write, seed):
    runs = three_runs(write, seed)
    if write in (istanbul, clover, opencover):
        # Functions that share a name are numbered, so each shard must list them all.
        runs = [add_runs(run, dict.fromkeys(add_runs(*runs), (0, 0, 0))) for run in runs]
    a, b, c = (covleaf.write(f"run{i}", write(run)) for i, run in enumerate(runs))
    expected = without_regions(covleaf.summary("--recount", a, b, c))
    ending = "xml" if write is cobertura else "info"
    covleaf("merge", a, b, "--out", f"ab.{ending}")
    # What merge writes also merges with other reports of its format.
    if write not in (lcov, cobertura):
        covleaf("merge", c, "--out", "c.info")
        c = "c.info"
    assert without_regions(covleaf.summary("--recount", f"ab.{ending}", c)) == expected
