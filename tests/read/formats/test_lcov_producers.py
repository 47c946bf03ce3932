"""LCOV as this machine's own tools write and count it."""

import itertools
import random
import re
import subprocess

import pytest

METRICS = ("lines", "functions", "branches")


def lcov(*arguments, cwd):
    command = ["lcov", "--rc", "lcov_branch_coverage=1", *arguments]
    run = subprocess.run(command, cwd=cwd, check=True, capture_output=True, text=True)
    return run.stdout + run.stderr


def test_a_raw_gcc_capture_gives_the_figures_of_lcov(covleaf):
    demo = covleaf.checkout / "examples/demo"
    sources = [*demo.glob("**/*.c"), *demo.glob("**/*.cpp")]
    for command in (["gcc", "--coverage", *sources, "-lstdc++", "-lm", "-o", "t"], ["./t"]):
        subprocess.run(command, cwd=covleaf.directory, check=True)
    lcov("--capture", "--directory", ".", "--output-file", "a.info", cwd=covleaf.directory)
    printed = lcov("--summary", "a.info", cwd=covleaf.directory)
    totals = covleaf.summary("a.info", "--recount")["totals"]
    for metric in METRICS:
        hit, total = re.search(rf"(\d+) of (\d+) {metric}", printed).groups()
        assert totals[metric] == {"hit": int(hit), "total": int(total)}


def random_shard(rng):
    rows = []
    for _ in range(rng.randint(1, 8)):
        rows.append("SF:" + "/".join(rng.choices("ab", k=rng.randint(1, 3))) + ".c")
        for _ in range(rng.randint(1, 12)):
            line, hits = rng.randint(1, 6), rng.choice((0, 0, 1, 2**63))
            rows.append(
                rng.choice(
                    (
                        f"DA:{line},{hits}",
                        f"FN:{line},f{line}\nFNDA:{hits},f{line}",
                        f"BRDA:{line},0,{rng.choice(('0', '1', 'x > 1'))},{hits or '-'}",
                    )
                )
            )
        rows.append("end_of_record\n")
    return "\n".join(rows)


@pytest.mark.parametrize("seed", range(8))
def test_merging_is_commutative_and_associative_and_modules_add_up(covleaf, seed):
    rng = random.Random(seed)
    shards = [random_shard(rng) for _ in range(3)]
    whole = covleaf.summary("-", "--recount", input="".join(shards))
    for order in itertools.permutations(shards):
        for name, shard in zip("123", order):
            covleaf.write(name, shard)
        assert covleaf.summary("1", "2", "3", "--recount") == whole
        covleaf("merge", "1", "2", "--out", "12.info")
        assert covleaf.summary("12.info", "3", "--recount") == whole
    top = [module["totals"] for module in whole["modules"] if module["parent"] is None]
    for metric in filter(whole["totals"].get, METRICS):
        for side, count in whole["totals"][metric].items():
            assert sum(totals[metric][side] for totals in top if totals[metric]) == count
