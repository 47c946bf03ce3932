"""The Debian packages, which `make deb` builds from the source archive."""

import shutil

import pytest
from installed import CHECKOUT, assert_main_jobs_run, run


@pytest.fixture(scope="module")
def packages(tmp_path_factory):
    top = tmp_path_factory.mktemp("deb")
    run("git", "clone", "--quiet", CHECKOUT.as_uri(), top / "clone")
    quickly = {"DEB_BUILD_OPTIONS": "noopt nocheck parallel=2"}
    run("make", "deb", cwd=top / "clone", env=quickly)
    for built in (top / "clone/build/deb").glob("*covleaf*_*"):
        built.rename(top / built.name)
    shutil.rmtree(top / "clone")
    return top


def package(packages, name):
    (path,) = packages.glob(f"{name}_*.deb")
    return path


def test_lintian_finds_no_error(packages):
    (changes,) = packages.glob("*.changes")
    assert "E: " not in run("lintian", "--fail-on", "error", changes)


def test_apt_can_install_the_packages(packages):
    paths = [package(packages, name) for name in ("covleaf", "libcovleaf1", "libcovleaf-dev")]
    assert "Inst covleaf " in run("apt-get", "install", "--simulate", *paths)
    depends = run("dpkg-deb", "--field", paths[0], "Depends")
    assert all(name in depends for name in ("libcmark", "libpng", "libgmime", "libcurl"))


def test_the_packaged_programs_need_no_checkout(packages, tmp_path):
    run("dpkg-deb", "--extract", package(packages, "covleaf"), tmp_path / "root")
    assert_main_jobs_run(tmp_path / "root/usr/bin/covleaf", tmp_path)
