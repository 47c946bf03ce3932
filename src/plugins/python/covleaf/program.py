# Finds the covleaf program and talks to it. `covleaf init` copies this into each adapter.

import contextlib
import json
import os
import re
import shutil
import subprocess
from importlib import metadata
from pathlib import Path
from typing import Any, Callable, Optional

NOT_INSTALLED = "covleaf is not installed; put it on PATH, or its path in COVLEAF"
NO_PAGES = "covleaf was not installed when this site was built, so it has no coverage pages."
NO_FENCE = "Coverage is not shown, since covleaf is not installed."


class ProgramError(Exception):
    """What the program said when it failed."""


def packaged_program() -> Optional[str]:
    """The wheel installs it as a script, in a directory that need not be on PATH."""
    with contextlib.suppress(metadata.PackageNotFoundError):
        for file in metadata.files("covleaf") or []:
            if file.name in ("covleaf", "covleaf.exe") and os.path.isfile(file.locate()):
                return os.path.normpath(file.locate())
    return None


def find_program() -> Optional[str]:
    return shutil.which(os.environ.get("COVLEAF") or packaged_program() or "covleaf")


class Program:
    """One process serves a whole build, so the coverage data is read once."""

    def __init__(self, path: str, generator: str, site: Path, warn: Callable[[str], None]) -> None:
        self.warn = warn
        self.process = subprocess.Popen(
            [os.path.abspath(path), "plugin", generator, "--protocol", "2", "--quiet"],
            cwd=site,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )

    def ask(self, **request: object) -> Any:
        assert self.process.stdin and self.process.stdout
        with contextlib.suppress(OSError):  # it has ended, and its messages say why
            self.process.stdin.write(json.dumps(dict(request, protocol=2)).encode() + b"\n")
            self.process.stdin.flush()
        messages: list[str] = []
        for line in self.process.stdout:
            if line.startswith(b"{"):
                for message in messages:
                    self.warn(message)
                return json.loads(line)
            messages.append(line.decode(errors="replace").strip())
        raise ProgramError("\n".join(messages) or "covleaf ended without an answer")

    def close(self) -> None:
        self.process.communicate()


def read_setting(site: Path, key: str) -> tuple[Path, str]:
    """A plain value in the nearest config, and that file's directory. For want of the program."""
    for directory in [site, *site.parents]:
        for config in sorted(directory.glob("covleaf.y*ml"), reverse=True):
            text = config.read_text(encoding="utf-8-sig", errors="replace")
            found = re.search(rf"""^{key}: *["']?([^"'#\n]*)""", text, re.MULTILINE)
            return directory, found[1].strip() if found else ""
        if (directory / ".git").exists():
            break
    return site, ""


def placeholder_directory(site: Path, content: Path) -> str:
    """Where the program would have put its pages, relative to `content`."""
    root, out = read_setting(site.resolve(), "out")
    directory = (root / out).resolve()
    if out and content.resolve() in directory.parents:
        return directory.relative_to(content.resolve()).as_posix()
    own = ["coverage.md", "coverage.rst", "coverage/index.md", "coverage/index.rst"]
    return "test-coverage" if any((content / page).exists() for page in own) else "coverage"


def start_program(generator: str, site: Path, warn: Callable[[str], None]) -> Optional[Program]:
    """None where covleaf is not installed, unless the build is strict."""
    if path := find_program():
        return Program(path, generator, site, warn)
    is_strict = read_setting(site.resolve(), "strict")[1].lower() in ("true", "yes", "on")
    if is_strict or os.environ.get("COVLEAF_STRICT", "") not in ("", "0"):
        raise ProgramError(NOT_INSTALLED)
    warn(f"the site gets a placeholder: {NOT_INSTALLED}")
    return None
