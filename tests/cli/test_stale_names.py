from tracefiles import lcov


def test_the_name_of_a_stale_file_cannot_steer_the_terminal(covleaf):
    covleaf.write("lcov.info", lcov({"a.c": (1, 2)}))
    page = covleaf.write("a\x1b[2J.md", "<!-- covleaf value -->\n<!-- /covleaf -->\n")
    stale = covleaf("inject", "lcov.info", "--into", page.name, "--check", status=1)
    assert stale.stdout == "out of date: a\\x1b[2J.md\n"
