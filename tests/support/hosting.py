"""What a git host and its CI do, in a scratch directory."""

import json
import os
import subprocess

from repository import GIT_ENVIRONMENT, Repository
from tracefiles import lcov


class Hosting:
    """A bare repository, a developer's clone, and jobs in shallow clones."""

    def __init__(self, covleaf):
        self.covleaf = covleaf
        self.origin = Repository.create(covleaf.directory / "origin.git", "--bare")
        self.developer = Repository.create(covleaf.directory / "developer")
        self.jobs = 0

    def push(self, files=None, day=1):
        commit = self.developer.commit(files, date=f"2025-03-{day:02}T12:00:00Z")
        self.developer.git("push", "--quiet", self.origin.directory, "main")
        return commit

    def clone(self, coverage, depth=1, branch="main"):
        self.jobs += 1
        job = self.covleaf.directory / f"job{self.jobs}"
        url = self.origin.directory.as_uri()
        self.origin.git("clone", "--quiet", f"--depth={depth}", f"--branch={branch}", url, job)
        (job / "coverage.info").write_text(lcov({"a.c": coverage}))
        return job

    def start(self, job, script):
        environment = {
            **os.environ,
            "GIT_CONFIG_GLOBAL": GIT_ENVIRONMENT["GIT_CONFIG_GLOBAL"],
            "PATH": f"{self.covleaf.program.parent}:{os.environ['PATH']}",
        }
        command = ["bash", "-e", "-o", "pipefail", "-c", script]
        return subprocess.Popen(
            command, cwd=job, env=environment, stdout=subprocess.PIPE, text=True
        )

    def run(self, job, script, status=0):
        process = self.start(job, script)
        output = process.communicate()[0]
        assert process.returncode == status
        return output

    def recorded(self):
        names = self.origin.git("ls-tree", "--name-only", "coverage-history").split()
        names = [name for name in names if name.endswith(".json")]
        return [json.loads(self.origin.git("show", f"coverage-history:{name}")) for name in names]
