"""Made-up checkouts for the benchmark."""

import json
import subprocess
from pathlib import Path

from workloads import Workload

CODE = "    total = weigh(total, items[{0}], &limits) + {0}; /* step {0} */\n"
JAVA_FILE = (
    '<package name="org/p{0}"><sourcefile name="Util.java">'
    '<line nr="1" mi="0" ci="3"/><line nr="2" mi="2" ci="0"/></sourcefile></package>'
)


def write(path: Path, text: str) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    return path


def last_lines(workload: Workload) -> dict[str, int]:
    """The last line of code of each source file of a tracefile."""
    lines: dict[str, int] = {}
    path = ""
    with open(workload.paths[0]) as records:
        for record in records:
            if record.startswith("SF:"):
                path = record[3:].rstrip()
            elif record.startswith("DA:"):
                lines[path] = max(lines.get(path, 0), int(record[3:].split(",")[0]))
    return lines


def write_sources(root: Path, lines: dict[str, int]) -> None:
    for path, count in lines.items():
        write(root / path, "".join(map(CODE.format, range(count))))


def name_modules(root: Path, workload: Workload, count: int) -> Path:
    """A config with a module for each of the deepest directories."""
    directories = sorted({path.rpartition("/")[0] for path in last_lines(workload)})
    deepest = sorted(directories, key=lambda directory: -directory.count("/"))[:count]
    modules = {f"module{number}": f"{name}/**" for number, name in enumerate(deepest)}
    return write(root / "modules.yml", json.dumps({"modules": modules}))


def java_namesakes(root: Path, count: int) -> Workload:
    """Util.java in each of many packages, and JaCoCo's report of them."""
    for number in range(count):
        source = root / f"m{number % 50}/src/main/java/org/p{number}/Util.java"
        write(source, f"package org.p{number};\nclass Util {{}}\n")
    packages = "".join(map(JAVA_FILE.format, range(count)))
    report = write(root / "jacoco.xml", f'<report name="all">{packages}</report>')
    return Workload([report], {"lines": {"hit": count, "total": 2 * count}})


def commit(root: Path) -> None:
    git = ["git", "-C", str(root), "-c", "user.name=Bench", "-c", "user.email=b@example.invalid"]
    subprocess.run([*git, "add", "src"], check=True)
    subprocess.run([*git, "commit", "--quiet", "--message=Change"], check=True)


def pull_request(root: Path, covleaf: Path, workload: Workload, changed: int) -> None:
    """A repository whose main branch is recorded, on a branch that rewrites lines of some files."""
    lines = last_lines(workload)
    write_sources(root, lines)
    subprocess.run(["git", "init", "--quiet", "--initial-branch=main", root], check=True)
    commit(root)
    subprocess.run([covleaf, "record", *workload.paths], cwd=root, check=True, capture_output=True)
    subprocess.run(["git", "-C", root, "switch", "--quiet", "--create", "change"], check=True)
    for path in list(lines)[:: len(lines) // changed]:
        write(root / path, (root / path).read_text().replace("+ 1", "- 1"))
    commit(root)
