"""The Action, through the example workflows."""

import hashlib

import pytest
from act_runner import Hub
from github_api import READ_TOKEN, REPOSITORY
from tracefiles import lcov


@pytest.fixture
def hub(covleaf):
    hub = Hub(covleaf)
    yield hub
    hub.github.shutdown()


def commit(hub, hit, total, day):
    source = "".join(f"call_{line}();\n" for line in range(1, total + 1))
    files = {"src/a.c": source, "lcov.info": lcov({"src/a.c": (hit, total)})}
    return hub.clone.commit(files, date=f"2025-03-{day:02}T12:00:00Z")


def published_badge(hub):
    return hub.origin.git("show", "coverage-history:badges/coverage.svg")


def test_from_the_first_run_to_a_fork(hub):
    commit(hub, 5, 10, day=1)
    first = hub.push_main()
    assert first.passed, first.log
    assert "50.0%" in published_badge(hub) and "50.0%" in first.summary
    assert f"/{REPOSITORY}/raw/coverage-history/badges/coverage.svg)" in first.summary

    base = commit(hub, 10, 10, day=2)
    assert hub.push_main().passed
    assert "100%" in published_badge(hub)
    history = hub.origin.git("rev-parse", "coverage-history")

    person = {"login": "jo", "type": "User"}
    forged = hub.github.add_comment(7, "<!-- covleaf review -->\nmine", person)
    for _ in range(120):
        hub.github.add_comment(7, "+1", person)
    commit(hub, 10, 12, day=3)
    untested = hub.pull_request(7)
    assert not untested.passed
    assert "file=src/a.c,line=11" in untested.log, untested.log
    [comment] = hub.github.bot_comments_on(7)
    assert "call_11();" in comment and base[:7] in comment and "-16.7" in comment
    assert comment == f"<!-- covleaf review -->\n\n{untested.summary}"

    commit(hub, 12, 12, day=4)
    tested = hub.pull_request(7)
    assert tested.passed, tested.log
    [comment] = hub.github.bot_comments_on(7)
    assert "call_11();" not in comment and tested.summary.strip() in comment
    assert forged["body"].endswith("mine")

    head = commit(hub, 12, 20, day=5)
    fork = hub.pull_request(8, owner="stranger", token=READ_TOKEN)
    assert not fork.passed and "file=src/a.c,line=13" in fork.log and "call_13();" in fork.summary
    assert "could not comment" not in fork.log and not hub.github.comments_on(8)
    assert hub.after_run_of(base, "stranger").passed and not hub.github.comments_on(8)
    relay = hub.after_run_of(head, "stranger")
    assert relay.passed, relay.log
    assert "call_13();" in hub.github.bot_comments_on(8)[0]
    assert hub.origin.git("rev-parse", "coverage-history") == history


def test_a_pull_request_may_come_before_any_history_and_lack_the_right_to_comment(hub):
    commit(hub, 5, 10, day=1)
    hub.push("refs/heads/main")
    commit(hub, 12, 12, day=2)
    run = hub.pull_request(1, token=READ_TOKEN, inputs="'lcov.info' --exclude 'no such/**'")
    assert run.passed, run.log
    assert "100%" in run.summary and "pull-requests: write" in run.log


def test_a_review_that_cannot_be_made_fails_and_replaces_the_last_verdict(hub):
    commit(hub, 5, 10, day=1)
    hub.push("refs/heads/main")
    commit(hub, 12, 12, day=2)
    assert hub.pull_request(1, name="web").passed
    hub.clone.commit({"lcov.info": None})
    assert not hub.pull_request(1, name="web").passed
    [comment] = hub.github.bot_comments_on(1)
    assert comment.startswith("<!-- covleaf review: web -->") and "could not be judged" in comment


def test_a_download_that_differs_from_its_checksum_is_not_run(hub):
    commit(hub, 5, 10, day=1)
    sums = hashlib.sha256(hub.github.downloads[f"{hub.release}/SHA256SUMS"]).hexdigest()
    pinned = hub.push_main(checksum="0" * 64)
    assert not pinned.passed and f"SHA256SUMS has the checksum {sums}" in pinned.log
    hub.github.downloads[hub.archive] += b"\0"
    damaged = hub.push_main(checksum=sums)
    assert not damaged.passed and ".tar.gz has the checksum" in damaged.log
    assert "coverage-history" not in hub.origin.git("branch")
