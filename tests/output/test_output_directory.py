"""`covleaf build` on a disk, and among processes, that do not cooperate."""

import fcntl
import os
import resource
import shutil
import signal
import subprocess
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

NOBODY = 65534


def tracefile(modules, hits):
    return "".join(f"SF:m{n}/a.c\nDA:1,1\nDA:2,{hits}\nend_of_record\n" for n in modules)


def contents(directory):
    """Each file's bytes, and None for each directory."""
    return {
        str(path.relative_to(directory)): path.read_bytes() if path.is_file() else None
        for path in directory.rglob("*")
    }


@pytest.fixture
def builds(covleaf):
    """What a clean build of each input holds. `out` starts as the old one."""
    covleaf.write("old.info", tracefile(range(40), 0))
    covleaf.write("new.info", tracefile(range(20, 70), 1))
    for name in ("old", "new"):
        covleaf("build", f"{name}.info", "--out", name)
    shutil.copytree(covleaf.directory / "old", covleaf.directory / "out")
    return {name: contents(covleaf.directory / name) for name in ("old", "new")}


def start_build(covleaf):
    command = [covleaf.program, "build", "new.info", "--out", "out", "--quiet"]
    return subprocess.Popen(command, cwd=covleaf.directory)


def test_running_out_of_room_leaves_the_earlier_output_whole(covleaf, builds):
    def limit_file_size():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000))

    run = covleaf("build", "new.info", "--out", "out", preexec_fn=limit_file_size, status=2)
    assert "cannot write it" in run.stderr
    assert contents(covleaf.directory / "out") == builds["old"]
    covleaf("build", "new.info", "--out", "out")
    assert contents(covleaf.directory / "out") == builds["new"]


def test_a_read_only_directory_is_an_error_only_when_it_must_change(covleaf, builds):
    # Root may write anywhere, and other users cannot reach pytest's directories.
    user = {"user": NOBODY, "group": NOBODY} if os.geteuid() == 0 else {}
    with tempfile.TemporaryDirectory() as name:
        place = Path(name) / covleaf.directory.name
        shutil.copytree(covleaf.directory, place)
        covleaf.program = shutil.copy(covleaf.program, name)
        subprocess.run(["chmod", "-R", "a=rX", name], check=True)
        covleaf("build", "old.info", "--out", "out", cwd=place, **user)
        run = covleaf("build", "new.info", "--out", "out", cwd=place, status=2, **user)
        assert "Permission denied; check the permissions" in run.stderr
        assert contents(place / "out") == builds["old"]


def test_a_symlinked_directory_works_but_no_link_inside_it_is_followed(covleaf, builds):
    (covleaf.directory / "link").symlink_to("out")
    covleaf("build", "new.info", "--out", "link")
    assert contents(covleaf.directory / "out") == builds["new"]
    moved = (covleaf.directory / "out/badges").rename(covleaf.directory / "moved")
    (covleaf.directory / "out/badges").symlink_to(moved)
    before = contents(moved)
    assert "badges: a symlink" in covleaf("build", "old.info", "--out", "link", status=2).stderr
    assert contents(moved) == before


def test_a_closed_pipe_does_not_stop_a_build(covleaf, builds):
    covleaf.write("mine/misnamed.md", "This draws a warning before anything is written.")
    reader, writer = os.pipe()
    os.close(reader)
    command = [covleaf.program, "build", "new.info", "--out", "out", "--templates", "mine"]
    run = subprocess.run(command, cwd=covleaf.directory, stdout=writer, stderr=writer)
    os.close(writer)
    assert run.returncode == 0
    assert contents(covleaf.directory / "out") == builds["new"]


def test_builds_at_once_leave_the_output_of_one_of_them(covleaf, builds):
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(lambda name: covleaf("build", f"{name}.info", "--out", "out"), [*builds] * 3))
    assert contents(covleaf.directory / "out") in builds.values()


def test_a_build_waits_for_the_lock(covleaf, builds):
    lock = os.open(covleaf.directory / "out", os.O_RDONLY)
    fcntl.flock(lock, fcntl.LOCK_EX)
    with start_build(covleaf) as build:
        time.sleep(0.5)
        while_locked = contents(covleaf.directory / "out")
        os.close(lock)
        assert build.wait() == 0
    assert while_locked == builds["old"]
    assert contents(covleaf.directory / "out") == builds["new"]


@pytest.mark.parametrize("sign", [".covleaf-tmp-*", "**/m50*"], ids=["staging", "placing"])
def test_a_kill_tears_no_file_and_the_next_run_repairs_the_rest(covleaf, builds, sign):
    out = covleaf.directory / "out"
    with start_build(covleaf) as build:
        while build.poll() is None:
            try:
                if any(out.glob(sign)):
                    break
            except FileNotFoundError:
                continue
        build.kill()
    for name, content in contents(out).items():
        if not name.startswith(".covleaf-"):
            assert any(build.get(name, "absent") == content for build in builds.values()), name
    covleaf("build", "old.info", "--out", "out")
    assert contents(out) == builds["old"]
