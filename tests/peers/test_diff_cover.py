"""Patch coverage against diff-cover's, on a git history of C code that gcc and lcov measure."""

import json
import random
import subprocess

import pytest
from repository import Repository

STATEMENTS = [
    "    sum += {0};",
    "    if (sum < -{0}) {{\n        sum = {0};\n        sum *= 2;\n    }}",
    "    if (sum >= 0) {{\n        sum ^= {0};\n    }}",
    "    /* note {0} */",
    "",
]


def statement(chance):
    return chance.choice(STATEMENTS).format(chance.randrange(1, 9999))


def source(function, body, ending):
    lines = [f"int {function}(void) {{", "    int sum = 0;", *body, "    return sum;", "}"]
    return "\n".join(lines) + ending


def edit(chance, body):
    for _ in range(chance.randrange(5)):
        start = chance.randrange(len(body) + 1)
        added = [statement(chance) for _ in range(chance.randrange(4))]
        body[start:start + chance.randrange(3)] = added


def make_history(repository, chance):
    paths = {f"f{number}": f"src/part{number}.c" for number in range(5)}
    bodies = {name: [statement(chance) for _ in range(40)] for name in paths}

    def commit(**others):
        calls = "".join(f"int {name}(void); {name}();" for name in list(paths)[1:])
        files = {
            paths[name]: source(name, body, chance.choice(["\n", ""]))
            for name, body in bodies.items()
        }
        main = f"int main(void) {{\n{calls}\nreturn 0;\n}}\n"
        logo = b"\0" + chance.randbytes(64)
        repository.commit({**files, "main.c": main, "logo.png": logo, **others})

    commit()
    repository.git("switch", "--quiet", "--create", "feature")
    for step in range(4):
        for body in bodies.values():
            edit(chance, body)
        moved, paths[f"f{step}"] = paths[f"f{step}"], f"lib/moved {step}.c"
        paths[f"new{step}"] = f"src/new{step}.c"
        bodies[f"new{step}"] = [statement(chance) for _ in range(5)]
        commit(**{moved: None, "README.md": f"Step {step}\n"})
    return ["main.c", *paths.values()]


@pytest.mark.parametrize("seed", range(4))
def test_patch_coverage_agrees_with_diff_cover(covleaf, seed):
    def run(*command):
        subprocess.run(command, cwd=covleaf.directory, check=True)

    repository = Repository.create(covleaf.directory)
    run("gcc", "--coverage", "-o", "program", *make_history(repository, random.Random(seed)))
    run("./program")
    run("lcov", "--quiet", "--capture", "--directory", ".", "--output-file", "lcov.info")
    run("diff-cover", "lcov.info", "--compare-branch=main", "--json-report", "peer.json", "--quiet")
    peer = json.loads((covleaf.directory / "peer.json").read_text())

    patch = repository.git("diff", "main...HEAD")
    output = covleaf("diff", "lcov.info", "--patch", "-", "--format", "json", input=patch).stdout
    ours = json.loads(output)["patch"]

    assert 0 < ours["hit"] < ours["total"] and "rename to" in patch
    assert ours["total"] == peer["total_num_lines"]
    assert ours["total"] - ours["hit"] == peer["total_num_violations"]
    assert {
        file["path"]: (
            file["hit"],
            [line for first, last in file["missed"] for line in range(first, last + 1)],
        )
        for file in ours["files"]
    } == {
        path: (len(file["covered_lines"]), file["violation_lines"])
        for path, file in peer["src_stats"].items()
    }
