#!/usr/bin/python3
"""Writes coverage data of a made-up C++ project, and prints its true totals as JSON.

The ending of OUT picks the format: .info, .xml (Cobertura) or .json (Istanbul). Shards of one size
have the same shape and different hits.
"""

import argparse
import json
import random
from typing import Callable, NamedTuple

AREAS = "api auth billing cache cli config db events http jobs log mail search sync ui web".split()
SIGNATURES = ["v", "i", "RKSs", "PKvm", "RKSt6vectorIdSaIdEE", "St10shared_ptrINS_7ContextEE"]


class Unit(NamedTuple):
    path: str
    functions: dict[str, int]  # name: first line
    lines: dict[int, int]  # number: hits
    branches: dict[int, list[int]]  # line: hits of each outcome

    def hits(self) -> dict[str, list[int]]:
        return {
            "lines": list(self.lines.values()),
            "functions": [self.lines[line] for line in self.functions.values()],
            "branches": sum(self.branches.values(), []),
        }


def make_unit(index: int, shard: int) -> Unit:
    layout, luck = random.Random(index), random.Random(f"{shard} {index}")
    folders = layout.choices(AREAS, k=layout.randint(1, 3))
    unit = Unit("/".join(["src", *folders, f"part{index}.cc"]), {}, {}, {})
    care, number = 0.4 + 0.6 * luck.random(), 1
    for method in range(1 + int(layout.expovariate(1 / 18.5))):
        words = (folders[0], f"Part{index}", f"handle_{layout.choice(AREAS)}{method}")
        name = "".join(f"{len(word)}{word}" for word in words)
        calls = int(10 ** (4 * luck.random() ** 2)) if luck.random() < care else 0
        unit.functions[f"_ZN{name}E{layout.choice(SIGNATURES)}"] = number
        for _ in range(layout.randint(2, 23)):
            unit.lines[number] = calls if luck.random() < 0.92 else 0
            if layout.random() < 0.2:
                outcomes = range(4 if layout.random() < 0.33 else 2)
                reached = unit.lines[number]
                unit.branches[number] = [reached * (luck.random() < 0.7) for _ in outcomes]
            number += layout.choice((1, 1, 2, 4))
    return unit


def as_lcov(unit: Unit) -> str:
    rows = [f"TN:\nSF:{unit.path}"]
    rows += (f"FN:{line},{name}" for name, line in unit.functions.items())
    rows += (f"FNDA:{unit.lines[line]},{name}" for name, line in unit.functions.items())
    for line, outcomes in unit.branches.items():
        rows += (f"BRDA:{line},0,{i},{hits}" for i, hits in enumerate(outcomes))
    rows += (f"DA:{line},{hits}" for line, hits in unit.lines.items())
    for tag, hits in zip(("L", "FN", "BR"), unit.hits().values()):
        rows.append(f"{tag}F:{len(hits)}\n{tag}H:{len(hits) - hits.count(0)}")
    return "\n".join(rows) + "\nend_of_record\n"


def as_cobertura(unit: Unit) -> str:
    def element(line: int) -> str:
        outcomes = unit.branches.get(line, [])
        taken = len(outcomes) - outcomes.count(0)
        start = f'<line number="{line}" hits="{unit.lines[line]}"'
        if not outcomes:
            return f'{start} branch="false"/>\n'
        share = f"{taken * 100 // len(outcomes)}% ({taken}/{len(outcomes)})"
        return f'{start} branch="true" condition-coverage="{share}"/>\n'

    methods = "".join(
        f'<method name="{name}" signature=""><lines>{element(line)}</lines></method>'
        for name, line in unit.functions.items()
    )
    return (
        f'<class name="{unit.path}" filename="{unit.path}"><methods>{methods}</methods>'
        f"<lines>{''.join(map(element, unit.lines))}</lines></class>\n"
    )


def as_istanbul(unit: Unit) -> str:
    def place(line: int) -> object:
        return {"start": {"line": line, "column": 4}, "end": {"line": line, "column": 60}}

    lists: dict[str, list[object]] = {
        "statementMap": [place(line) for line in unit.lines],
        "fnMap": [
            {"name": name, "decl": place(line), "loc": place(line), "line": line}
            for name, line in unit.functions.items()
        ],
        "branchMap": [
            {"loc": place(line), "type": "if", "locations": [place(line)] * len(hits)}
            for line, hits in unit.branches.items()
        ],
        "s": list(unit.lines.values()),
        "f": list(unit.hits()["functions"]),
        "b": list(unit.branches.values()),
    }
    maps = {key: dict(enumerate(items)) for key, items in lists.items()}
    return json.dumps({unit.path: {"path": unit.path, **maps}}, separators=(",", ":"))[1:-1]


WRITERS: dict[str, tuple[Callable[[Unit], str], str, str, str]] = {
    "info": (as_lcov, "", "", ""),
    "json": (as_istanbul, "{", "\n,", "}\n"),
    "xml": (
        as_cobertura,
        '<?xml version="1.0"?>\n<coverage><packages><package name="src"><classes>\n',
        "",
        "</classes></package></packages></coverage>\n",
    ),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", type=int)
    parser.add_argument("out")
    parser.add_argument("--shard", type=int, default=0)
    arguments = parser.parse_args()
    spell, before, between, after = WRITERS[arguments.out.split(".")[-1]]
    totals: dict[str, dict[str, int]] = {}
    with open(arguments.out, "w") as out:
        for index in range(arguments.files):
            unit = make_unit(index, arguments.shard)
            out.write((between if index else before) + spell(unit))
            for metric, hits in unit.hits().items():
                count = totals.setdefault(metric, {"hit": 0, "total": 0})
                count["hit"] += len(hits) - hits.count(0)
                count["total"] += len(hits)
        out.write(after)
    print(json.dumps(totals))


if __name__ == "__main__":
    main()
