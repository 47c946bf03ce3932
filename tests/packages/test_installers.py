"""What installs a release's archives: the script, the pre-commit hook and the two recipes."""

import hashlib
import re
import shutil
import tarfile
import zipfile
from pathlib import Path
from urllib.request import urlopen

import pytest
from installed import CHECKOUT, assert_main_jobs_run
from repository import Repository


def test_every_package_holds_the_archives_program(machine):
    def member(pattern, ending):
        with tarfile.open(machine.file(pattern)) as archive:
            [name] = [name for name in archive.getnames() if name.endswith(ending)]
            return archive.extractfile(name).read()

    program = member("*-linux-x86_64.tar.gz", "/covleaf")
    assert member("covleaf-linux-x64-*.tgz", "bin/covleaf") == program
    with zipfile.ZipFile(machine.file("*manylinux*_x86_64.whl")) as wheel:
        assert wheel.read(f"covleaf-{machine.version}.data/scripts/covleaf") == program
        assert "covleaf/notices/LIBRARIES" in wheel.namelist()
    machine.run("gem", "unpack", machine.file("*-x86_64-linux.gem"))
    assert next(machine.project.glob("covleaf-*/libexec/covleaf")).read_bytes() == program


def test_the_script_installs_both_programs(machine):
    machine.run("sh", machine.file("install.sh"), machine.download_folder().as_uri(), "my bin")
    assert_main_jobs_run(machine.project / "my bin/covleaf", machine.project)


def test_the_script_picks_the_zip_under_git_for_windows(machine):
    uname = '#!/bin/sh\nif [ "$1" = -s ]; then echo MINGW64_NT-10.0-20348; else echo x86_64; fi\n'
    machine.write("shims/uname", uname).chmod(0o755)
    machine.env["PATH"] = f"{machine.project}/shims:{machine.env['PATH']}"
    machine.run("sh", machine.file("install.sh"), machine.download_folder().as_uri(), "bin")
    assert (machine.project / "bin/covleaf.exe").read_bytes().startswith(b"MZ")


def test_the_pre_commit_hook_installs_the_release(machine):
    origin = Repository.create(machine.top / "origin")
    shutil.copytree(CHECKOUT / "src/packaging", origin.directory / "src/packaging")
    for name in ".pre-commit-hooks.yaml", "Makefile":
        shutil.copy(CHECKOUT / name, origin.directory)
    origin.git("add", ".")
    revision = origin.commit()
    (origin.directory / "releases/download").mkdir(parents=True)
    machine.download_folder().rename(origin.directory / f"releases/download/v{machine.version}")
    machine.write(".pre-commit-config.yaml", f"repos: [{{repo: '{origin.directory.as_uri()}', "
                  f"rev: '{revision}', hooks: [id: covleaf-inject]}}]\n")
    machine.write("covleaf.yml", "inject:\n  into: [README.md]\n")
    machine.write("README.md", "<!-- covleaf badge -->\n<!-- /covleaf -->\n")
    machine.run("git", "add", ".")
    with pytest.raises(AssertionError, match="out of date"):
        machine.run("pre-commit", "run")
    machine.run(next(machine.top.glob(".cache/pre-commit/*/build/hook/covleaf")), "inject")
    machine.run("git", "add", ".")
    machine.run("pre-commit", "run")


def test_the_conda_recipe_builds_a_package_that_runs(machine):
    machine.run("rattler-build", "build", "--recipe", machine.file("recipe.yaml"),
                "--channel", "conda-forge", "--output-dir", "output", "--test", "skip")
    [package] = machine.project.glob("output/linux-64/covleaf-*.conda")
    machine.run("rattler-build", "package", "extract", package, "--dest", "prefix")
    assert_main_jobs_run(machine.project / "prefix/bin/covleaf", machine.project)


def test_the_homebrew_formula_is_ruby_and_has_its_archives_checksums(machine):
    formula = machine.file("covleaf.rb")
    machine.run("ruby", "-wc", formula)
    sources = re.findall(r'url "(.*)"\n +sha256 "(.*)"', formula.read_text())
    assert machine.file("*-linux-x86_64.tar.gz").name in [Path(url).name for url, _ in sources]
    for url, checksum in sources:
        assert url.startswith("file:")
        assert hashlib.sha256(urlopen(url).read()).hexdigest() == checksum
