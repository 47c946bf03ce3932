import hashlib
import os
import shutil
from pathlib import Path

import pytest
from installed import TRACEFILE, run


class Machine:
    """A project on a machine that has the release's files, and no covleaf on PATH."""

    def __init__(self, covleaf):
        self.release = Path(os.environ["COVLEAF_RELEASE"])
        self.version = max(self.release.glob("covleaf-*-linux-x86_64.tar.gz")).name.split("-")[1]
        self.top = covleaf.directory
        self.project = self.top / "project"
        self.write = lambda name, text: covleaf.write(f"project/{name}", text)
        folders = os.environ["PATH"].split(os.pathsep)
        path = os.pathsep.join(f for f in folders if not shutil.which("covleaf", path=f))
        self.env = {"PATH": path, "HOME": str(self.top), "LANG": "C.UTF-8", "COVLEAF": ""}
        self.write("lcov.info", TRACEFILE)
        self.write("src/a.c", "one();\ntwo();\nthree();\nfour();\n")
        self.run("git", "init", "--quiet")

    def file(self, pattern):
        [path] = self.release.glob(pattern.format(version=self.version))
        return path

    def run(self, *command, cwd=".", **options):
        return run(*command, env=self.env, cwd=self.project / cwd, **options)

    def download_folder(self):
        """The archives with their checksums, as a release offers them."""
        folder = self.top / "downloads"
        folder.mkdir()
        with open(folder / "SHA256SUMS", "w") as sums:
            for archive in self.file("*-linux-x86_64.tar.gz"), self.file("*.zip"):
                shutil.copy(archive, folder)
                print(hashlib.sha256(archive.read_bytes()).hexdigest(), "", archive.name, file=sums)
        return folder

    def assert_site_has_coverage(self, home, overview):
        assert "75.0%" in (self.project / home).read_text()
        assert "75.0%" in (self.project / overview).read_text()


@pytest.fixture
def machine(covleaf):
    return Machine(covleaf)
