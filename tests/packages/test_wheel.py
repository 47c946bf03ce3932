"""pip install covleaf, and one line in the site's config."""

import sys

import pytest
from installed import CHECKOUT, assert_main_jobs_run


def make_environment(machine):
    """With Debian's generators and pip. Its scripts are never put on PATH."""
    venv = machine.top / "venv"
    machine.run(sys.executable, "-m", "venv", "--system-site-packages", "--without-pip", venv)
    return venv / "bin/python"


@pytest.fixture
def python(machine):
    python = make_environment(machine)
    machine.run(python, "-m", "pip", "install", "--no-index", "-f", machine.release, "covleaf")
    return python


def test_both_programs_run_and_init_knows_of_the_wheel(machine, python):
    assert_main_jobs_run(python.with_name("covleaf"), machine.project)
    machine.write("mkdocs.yml", "site_name: Shop\n")
    advice = machine.run(python.with_name("covleaf"), "init")
    assert "plugins" in advice and "hooks" not in advice
    assert not list(machine.project.rglob("*.py"))


def test_mkdocs(machine, python):
    machine.write("mkdocs.yml", "site_name: Shop\nplugins: [covleaf]\n")
    machine.write("docs/index.md", "# Shop\n\n```covleaf\nvalue\n```\n")
    machine.run(python, "-m", "mkdocs", "build", "--strict")
    machine.assert_site_has_coverage("site/index.html", "site/coverage/index.html")


def test_sphinx(machine, python):
    machine.write("docs/conf.py", 'project = "Shop"\nextensions = ["covleaf"]\n')
    machine.write("docs/index.rst", "Shop\n====\n\n.. covleaf:: value\n")
    machine.run(python, "-m", "sphinx", "-W", "docs", "site")
    machine.assert_site_has_coverage("site/index.html", "site/coverage/index.html")


def test_pip_picks_the_wheel_of_each_platform(machine):
    for platform, program in ("musllinux_1_1_x86_64", "covleaf"), ("win_amd64", "covleaf.exe"):
        machine.run(sys.executable, "-m", "pip", "install", "--no-index", "-f", machine.release,
                    "--only-binary=:all:", "--platform", platform, "--target", platform, "covleaf")
        assert (machine.project / platform / "bin" / program).is_file()


def test_pip_compiles_from_a_git_url(machine):
    python = make_environment(machine)
    machine.env["CFLAGS"] = "-O0"
    machine.run(python, "-m", "pip", "install", "--no-index", "--no-build-isolation",
                f"git+{CHECKOUT.as_uri()}#subdirectory=src/packaging/python")
    assert_main_jobs_run(python.with_name("covleaf"), machine.project)
    machine.run(python, "-c", "import covleaf.mkdocs")
