"""Runs the commands in examples/digest against a local repository and a local server."""

import shlex

import pytest
import yaml
from digests import parse, words
from hosting import Hosting
from mail_server import PASSWORD


@pytest.fixture
def examples(covleaf):
    return covleaf.checkout / "examples/digest"


@pytest.fixture
def server(serve):
    return serve()


@pytest.fixture
def hosting(covleaf, examples, server, certificate):
    config = yaml.safe_load((examples / "covleaf.yml").read_text())
    config["smtp"] = {"url": server.url, "ca-file": str(certificate.path)}
    hosting = Hosting(covleaf)
    hosting.push({"covleaf.yml": yaml.safe_dump(config)})
    hosting.run(hosting.clone((3, 4)), "covleaf record --title vlink; covleaf history push")
    return hosting


def assert_delivered(server):
    [envelope] = server.envelopes
    assert envelope.rcpt_tos == ["team@example.org"]
    message = parse(envelope.content)
    assert message["Subject"] == "vlink coverage: no new data this week (75.0% on 2025-03-01)"
    assert "<https://example.org/coverage/>" in words(message)


def test_the_workflow_fetches_the_history_and_sends(hosting, examples, server):
    workflow = yaml.safe_load((examples / "digest.github.yml").read_text())
    job = hosting.clone((0, 1))
    for step in workflow["jobs"]["digest"]["steps"]:
        if "run" in step:
            secrets = "".join(f"{name}={shlex.quote(PASSWORD)} " for name in step.get("env", []))
            hosting.run(job, secrets + step["run"])
    assert_delivered(server)


def test_the_cron_line_does_the_same_in_silence(covleaf, hosting, examples, server):
    command = (examples / "crontab").read_text().splitlines()[-1].split(maxsplit=5)[-1]
    hosting.clone((0, 1)).rename(covleaf.directory / "project")
    covleaf.write(".smtp-password", f"{PASSWORD}\n")
    assert hosting.run(covleaf.directory, f"HOME=$PWD; {{ {command}; }} 2>&1") == ""
    assert_delivered(server)
