import resource

import pytest


def limit_memory(mebibytes):
    return lambda: resource.setrlimit(resource.RLIMIT_DATA, (mebibytes << 20,) * 2)


@pytest.mark.parametrize("mebibytes", [12, 20, 30])
def test_exhausted_memory_is_an_error_with_a_remedy(covleaf, mebibytes):
    if covleaf("--version", preexec_fn=limit_memory(12), status=None).returncode:
        pytest.skip("a sanitizer or an emulator cannot start within the limit")
    covleaf.write("a.info", "".join(f"SF:{n}/a.c\nDA:1,1\nend_of_record\n" for n in range(200_000)))
    run = covleaf("summary", "a.info", preexec_fn=limit_memory(mebibytes), status=2)
    assert "covleaf: out of memory; allow it more" in run.stderr
    assert run.stdout == ""
