"""Puts the programs and the adapters into the wheel.

A release passes its programs in COVLEAF_PROGRAMS and their platform in COVLEAF_WHEEL_PLATFORM.
`pip install` from a checkout passes neither, and the programs are compiled for this machine.
"""

import os
import re
import subprocess
import sysconfig
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

TOP = Path(__file__).resolve().parents[3]


def compile_programs() -> list[Path]:
    programs = [f"build/wheel/{name}" for name in ("covleaf", "covleaf-digest")]
    if subprocess.run(["make", "--silent", "BUILD=build/wheel", *programs], cwd=TOP).returncode:
        raise RuntimeError("covleaf did not compile; docs/install.md lists what it needs")
    return [TOP / name for name in (*programs, "LICENSE", "NOTICE")]


class Hook(BuildHookInterface):  # type: ignore[type-arg]  # its parameters vary by release
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        released = os.environ.get("COVLEAF_PROGRAMS")
        files = sorted(Path(released).iterdir()) if released else compile_programs()
        platform = os.environ.get("COVLEAF_WHEEL_PLATFORM", sysconfig.get_platform())
        scripts = f"covleaf-{self.metadata.version}.data/scripts"
        included = {str(TOP / "src/plugins/python/covleaf"): "covleaf"}
        for path in files:
            folder = scripts if path.name.startswith("covleaf") else "covleaf/notices"
            included[str(path)] = f"{folder}/{path.name}"
        tag = platform if released else re.sub(r"\W", "_", platform)
        build_data.update(tag=f"py3-none-{tag}", pure_python=False)
        build_data["force_include"].update(included)
