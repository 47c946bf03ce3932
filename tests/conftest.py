"""Fixtures for the tests that run the built program."""

import json
import os
import subprocess
from pathlib import Path

import pytest

CHECKOUT = Path(__file__).resolve().parent.parent


class Covleaf:
    """Runs the program in a scratch directory."""

    program = Path(os.environ.get("COVLEAF", CHECKOUT / "build" / "covleaf"))
    checkout = CHECKOUT

    def __init__(self, directory):
        self.directory = directory

    def __call__(self, *arguments, status=0, cwd=None, env=None, **options):
        """Asserts the exit status, unless that is None, and returns the finished process."""
        options.setdefault("encoding", "utf-8")
        if "input" not in options:
            options.setdefault("stdin", subprocess.DEVNULL)
        run = subprocess.run(
            [self.program, *map(str, arguments)],
            cwd=cwd or self.directory,
            env={**os.environ, **(env or {})},
            capture_output=True,
            timeout=300,
            **options,
        )
        assert status is None or run.returncode == status, run.stderr
        return run

    def summary(self, *arguments, **options):
        return json.loads(self("summary", "--format", "json", *arguments, **options).stdout)

    def write(self, name, content):
        path = self.directory / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path


@pytest.fixture
def covleaf(tmp_path):
    return Covleaf(tmp_path)
