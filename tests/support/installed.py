"""For the tests of an installed covleaf."""

import os
import subprocess
from email import message_from_bytes, policy
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[2]
TRACEFILE = "SF:src/a.c\nDA:1,1\nDA:2,0\nDA:3,5\nDA:4,1\nend_of_record\n"


def run(*command, env=None, quiet=False, **options):
    """Runs a command apart from the make that runs the tests, and returns its output."""
    own = {key: value for key, value in os.environ.items() if not key.startswith("MAKE")}
    command = [str(word) for word in command]
    done = subprocess.run(
        command, env={**own, **(env or {})}, capture_output=True, text=True, **options
    )
    assert done.returncode == 0 and not (quiet and done.stderr), done.stdout + done.stderr
    return done.stdout


def files_below(directory):
    return sorted(p.relative_to(directory) for p in directory.rglob("*") if not p.is_dir())


def assert_main_jobs_run(program, directory):
    def covleaf(*arguments):
        run(program, *arguments, cwd=directory)

    (directory / "lcov.info").write_text(TRACEFILE)
    covleaf("build", "--out", "site", "--site", "html")
    assert "75.0%" in (directory / "site/index.html").read_text()
    covleaf("badge", "--out", "badge.png")
    assert (directory / "badge.png").read_bytes().startswith(b"\x89PNG")
    covleaf("record", "--date", "2025-03-03", "--commit", "abc1234")
    addresses = ("--from", "ci@example.org", "--to", "team@example.org")
    covleaf("digest", "--until", "2025-03-04", *addresses, "--out", "week.eml")
    message = message_from_bytes((directory / "week.eml").read_bytes(), policy=policy.default)
    assert "75.0%" in message["Subject"]
