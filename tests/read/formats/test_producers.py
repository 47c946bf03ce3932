"""What some producers write beside their format's usual shape."""

import json

import pytest


def figure(covleaf, *contents, metric="lines"):
    texts = [text if isinstance(text, str) else json.dumps(text) for text in contents]
    paths = [covleaf.write(f"run{number}", text) for number, text in enumerate(texts)]
    return "{hit}/{total}".format(**covleaf.summary(*paths, "--strict")["totals"][metric])


def istanbul(*lines, **members):
    places = [{"start": {"line": line}, "end": {"line": line}} for line in lines]
    hits = dict.fromkeys(range(len(lines)), 1)
    return {"a.js": {"statementMap": dict(enumerate(places)), "s": hits, **members}}


def test_istanbuls_own_line_map_wins_over_its_statements(covleaf):
    assert figure(covleaf, istanbul(3, l={"3": 1, "4": 1, "5": 0})) == "2/3"


def test_istanbuls_statements_without_a_line_count_as_one(covleaf):
    assert figure(covleaf, istanbul(3, None, None)) == "2/2"


def test_coveragepy_6_lists_a_docstring_that_it_does_not_count(covleaf):
    def run(executed, missing):
        summary = {"covered_lines": 2, "num_statements": 4}
        file = {"executed_lines": executed, "missing_lines": missing, "summary": summary}
        return {"files": {"m.py": file}}

    assert figure(covleaf, run([1, 2, 3], [4, 5]), run([1, 2, 4], [3, 5])) == "3/4"


@pytest.mark.parametrize(
    "report",
    [
        {"RSpec": {"coverage": {"a.rb": {"lines": [1, None, 0]}}}},
        {"RSpec": {"coverage": {"a.rb": [1, None, 0]}}},
        {"command_name": "RSpec", "files": [{"filename": "a.rb", "coverage": [1, None, 0]}]},
        {"command_name": "", "files": [{"coverage": {"lines": [1, None, 0]}, "filename": "a.rb"}]},
    ],
)
def test_simplecov_is_known_without_a_timestamp(covleaf, report):
    assert figure(covleaf, report) == "1/2"


def test_old_istanbul_nests_clovers_packages_in_the_metrics(covleaf):
    file = '<file name="a.js"><line num="1" count="1" type="stmt"/></file>'
    project = f"<project><metrics><package>{file}</package></metrics></project>"
    assert figure(covleaf, f"<coverage>{project}</coverage>") == "1/1"


def cobertura(content, root=""):
    return f'<coverage {root}><packages><class filename="a">{content}</class></packages></coverage>'


def test_cobertura_may_list_lines_under_methods_only(covleaf):
    method = '<method name="f"><line number="5" hits="0"/><line number="6" hits="2"/></method>'
    assert figure(covleaf, cobertura(method)) == "1/2"


def test_a_data_url_may_span_lines(covleaf):
    assert figure(covleaf, "SF:data:,function () {\n  f();\n}\nDA:2,1\nend_of_record\n") == "1/1"


@pytest.mark.parametrize(
    "report",
    [
        cobertura('<line number="1" hits="1"/>', 'lines-covered="3" lines-valid="6"'),
        '<coverage><project><file name="a"><line num="1" count="1"/></file>'
        '<metrics coveredstatements="3" statements="6"/></project></coverage>',
        '<report><package><sourcefile name="a"><line nr="1" ci="1"/></sourcefile></package>'
        '<counter type="LINE" covered="3" missed="3"/></report>',
        '{"files": {"a": {"executed_lines": [1]}},'
        '"totals": {"covered_lines": 3, "num_statements": 6}}',
    ],
)
def test_overall_totals_that_the_files_do_not_reach_are_told(covleaf, report):
    said = covleaf("summary", covleaf.write("run", report), "--strict").stderr
    assert "it states 3/6 lines in all, but its files have only 1/1" in said
