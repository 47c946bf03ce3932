import os
import re
import subprocess

import pytest


def test_every_command_has_help_with_an_example(covleaf):
    names = re.findall(r"^  ([a-z]+)  ", covleaf("--help").stdout, re.M)
    assert len(names) == len(list(covleaf.checkout.glob("src/cli/commands/*.c")))
    for name in names:
        text = covleaf(name, "--help").stdout
        assert f"covleaf {name}" in text.partition("Examples:")[2].partition("Flags:")[0]
        assert covleaf("help", name).stdout == text


def test_version(covleaf):
    assert re.fullmatch(r"covleaf \d+\.\d+\.\d+\n", covleaf("--version").stdout)


@pytest.mark.parametrize(
    "arguments, message",
    [
        (["sumary"], "did you mean 'summary'?"),
        (["lcov.info"], "'lcov.info' is not a command; see"),
        (["summary", "--exclud", "a"], "did you mean --exclude?"),
        (["summary", "-format=json"], "no flag -format; did you mean --format?"),
        (["summary", "-q"], "did you mean --quiet?"),
        (["summary", "--qui"], "did you mean --quiet?"),
        (["summary", "--verbose"], "no flag --verbose; see 'covleaf summary --help'"),
        (["summary", "--exclude"], "--exclude needs a value"),
        (["summary", "--exclude", "--recount"], "--exclude needs a value"),
        (["summary", "--format", "xml"], "give one of table, markdown, json, csv"),
        (["summary", "--input-format", "xml"], "give one of lcov, "),
        (["summary", "--config", "none.yml"], "none.yml: cannot open it"),
        (["summary", "--", "--recount"], "--recount: cannot open it"),
        (["init", "extra"], "takes only flags"),
    ],
)
def test_a_mistake_exits_2_with_its_remedy(covleaf, arguments, message):
    assert message in covleaf(*arguments, status=2).stderr


def summary_into(covleaf, stdout):
    path = covleaf.write("a.info", "SF:a.c\nDA:1,1\nend_of_record\n")
    command = [covleaf.program, "summary", path]
    run = subprocess.run(command, cwd=covleaf.directory, stdout=stdout, stderr=subprocess.PIPE)
    return run.returncode, run.stderr.decode()


def test_a_closed_pipe_ends_the_run_quietly(covleaf):
    reader, writer = os.pipe()
    os.close(reader)
    assert summary_into(covleaf, writer) == (2, "")
    os.close(writer)


def test_a_full_disk_on_stdout_is_an_error(covleaf):
    with open("/dev/full", "w") as full:
        status, message = summary_into(covleaf, full)
    assert (status, message) == (2, "covleaf: standard output: No space left on device\n")


@pytest.mark.parametrize("config, arguments, advice", [
    ("badge:\n  color: #ff0000\n", ["badge"], "covleaf.yml:2: badge.color: expected a colour; put"),
    ("", ["check", "--min", "lines=80,branches=70"], "repeat it"),
    ("", ["badge", "--module", "net"], "the nearest is 'src/net'"),
    ("", ["summary", "--include", "lib"], "--include drops src/net/a.c"),
])
def test_a_common_slip_gets_its_own_advice(covleaf, config, arguments, advice):
    covleaf.write("covleaf.yml", config)
    covleaf.write("lcov.info", "SF:src/net/a.c\nDA:1,1\nend_of_record\n")
    assert advice in covleaf(*arguments, status=2).stderr
