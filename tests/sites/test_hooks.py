"""The commit hooks, under git and the real pre-commit."""

import os
import shutil
import subprocess

import pytest
from small_project import LCOV


@pytest.mark.parametrize("hook", ["git", "local"])
def test_a_stale_readme_cannot_be_committed(covleaf, tmp_path_factory, hook):
    env = {**os.environ, "PATH": f"{covleaf.program.parent}:{os.environ['PATH']}",
           "PRE_COMMIT_HOME": str(tmp_path_factory.mktemp("cache"))}

    def run(*command, cwd=covleaf.directory, check=True):
        return subprocess.run(command, cwd=cwd, env=env, check=check, capture_output=True,
                              text=True)

    def commit(**options):
        run("git", "add", ".", **options)
        return run("git", "-c", "user.name=Test", "-c", "user.email=test@example.com",
                   "commit", "-m", "Test", **options)

    examples = covleaf.checkout / "examples/pre-commit"
    run("git", "init")
    if hook == "git":
        shutil.copy(examples / "pre-commit", covleaf.directory / ".git/hooks")
    else:
        shutil.copy(examples / ".pre-commit-config.yaml", covleaf.directory)
        run("pre-commit", "install")
    covleaf.write("lcov.info", LCOV)
    covleaf.write("README.md", "<!-- covleaf badge -->\n<!-- /covleaf -->\n")
    refused = commit(check=False)
    assert refused.returncode == 1 and "out of date: " in refused.stderr
    covleaf("inject", "--into", "README.md")
    commit()
