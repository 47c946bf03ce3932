"""A translated table keeps its figures, names and style."""

from built_pages import Site, lcov

DATA = lcov("a.cc", [1, 0], [(1, "_Z1fIiEvT_", 1), (1, "_Z1fIdEvT_", 0), (2, "called", 0)])
WORDS = "never_called = nie <aufgerufen>\r\n\r\nn_of_n_called=# von #\r\ncalls = Aufrufe\ncalled=ja"


def test_words_change_and_names_do_not(covleaf):
    plain = Site(covleaf, DATA, site="html").page("files/a-cc").path.read_text(encoding="utf-8")
    covleaf.write("mine/parts/words.txt", WORDS)
    page = Site(covleaf, DATA, "--templates", "mine", site="html").page("files/a-cc")
    expected = plain.replace("never called<", "nie &lt;aufgerufen&gt;<").replace("Calls", "Aufrufe")
    assert page.path.read_text(encoding="utf-8") == expected.replace("1 of 2 called", "1 von 2")
    assert plain != expected


def test_a_line_without_words_is_refused(covleaf):
    covleaf.write("mine/parts/words.txt", "calls: Aufrufe\n")
    covleaf.write("a.info", DATA)
    run = covleaf("build", "a.info", "--out", "o", "--templates", "mine", status=2)
    assert 'parts/words.txt: "calls: Aufrufe" has no words' in run.stderr
