"""What 100 fences add to the build of an MkDocs site."""

import json
import os
import resource
import shutil
import subprocess
from pathlib import Path

PAGES = 100
RUNS = 3
PAGE = "# Page {number}\n\n{fence}\n" + "## Section\n\nSome *prose*, with `code` in it.\n\n" * 5
DIRECTIVES = ["badges", "badge module={module}", "value module={module}", "table module={module}"]


def cpu_seconds(site: Path, covleaf: Path) -> float:
    """The least of a few builds, with covleaf's own time."""
    seconds = []
    for _ in range(RUNS):
        before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
        subprocess.run(["mkdocs", "build", "--quiet", "--strict"], cwd=site, check=True,
                       env={**os.environ, "COVLEAF": str(covleaf), "NO_MKDOCS_2_WARNING": "1"})
        seconds.append(sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before)
    return min(seconds)


def measure_fences(covleaf: Path, data: Path, site: Path) -> tuple[float, float]:
    """Seconds for a site with the plugin, without fences and then with one on each page."""
    shutil.rmtree(site, ignore_errors=True)
    (site / "docs").mkdir(parents=True)
    (site / "mkdocs.yml").write_text(
        "site_name: Bench\ntheme: {name: material, font: false}\nhooks: [covleaf_mkdocs.py]\n")
    (site / "covleaf.yml").write_text(f"inputs: [{json.dumps(str(data))}]\nfile-pages: 0\n")
    subprocess.run([covleaf, "init"], cwd=site, check=True, stdout=subprocess.DEVNULL)
    summary = subprocess.check_output([covleaf, "summary", "--format=json"], cwd=site)
    modules = [module["name"] for module in json.loads(summary)["modules"]]
    seconds = []
    for has_fences in (False, True):
        for number in range(PAGES):
            directive = DIRECTIVES[number % len(DIRECTIVES)]
            fence = f"```covleaf\n{directive}\n```\n".format(module=modules[number % len(modules)])
            text = PAGE.format(number=number, fence=fence if has_fences else "")
            (site / f"docs/page-{number}.md").write_text(text)
        seconds.append(cpu_seconds(site, covleaf))
    if "<table>" not in (site / "site/page-3/index.html").read_text():
        raise SystemExit("the fences were not expanded")
    return seconds[0], seconds[1]
