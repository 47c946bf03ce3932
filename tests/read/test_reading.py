"""What every reader shares: how bytes become text, and text a file's name."""

import pytest


def lcov(path):
    return f"SF:{path}\nDA:1,1\nend_of_record\n"


def paths(covleaf, content):
    return [file["path"] for file in covleaf.summary(covleaf.write("in", content))["files"]]


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("name", ["lcov/gcc.info", "jacoco/a.xml", "istanbul/a.json", "go/a.out"])
def test_utf16_reads_as_utf8_does(covleaf, name, encoding):
    fixture = covleaf.checkout / "tests/fixtures" / name
    text = fixture.read_text().replace("UTF-8", "UTF-16")
    wide = covleaf.write("wide", ("\ufeff" + text).encode(encoding))
    assert covleaf.summary(wide) == covleaf.summary(covleaf.write("plain", text))


def test_utf16_is_decoded_across_blocks(covleaf):
    names = ["\U0001f331" * 50 + f"{number:04}.c" for number in range(3000)]
    assert paths(covleaf, "".join(map(lcov, names)).encode("utf-16")) == names


def test_names_in_an_old_encoding_stay_apart(covleaf):
    content = (lcov("\u0432.c") + lcov("\u0441.c")).encode("cp1251")
    assert paths(covleaf, content) == ["%E2.c", "%F1.c"]


def test_a_data_url_gets_a_short_name_of_its_own(covleaf):
    start = "data:text/javascript," + "a/b;" * 5000
    names = paths(covleaf, lcov(start + "1") + lcov(start + "2"))
    assert len(names) == 2
    assert all(name.startswith("data:text-javascript") and len(name) < 80 for name in names)


def test_nul_bytes_are_refused_at_their_line(covleaf):
    covleaf.write("in", lcov("a.c") + "\0" * 30 + "\n" + lcov("b.c"))
    line = lcov("a.c").count("\n") + 1
    assert f"in:{line}: the text holds NUL bytes" in covleaf("summary", "in", status=2).stderr
