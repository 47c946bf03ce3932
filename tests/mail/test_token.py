"""Logging in with an OAuth 2 token, to a real SMTP server on loopback."""

import pytest
from digests import UNTIL, record_rise
from mail_server import PASSWORD, TOKEN, USER

MICROSOFT, GMAIL = ["LOGIN", "XOAUTH2"], ["LOGIN", "PLAIN", "XOAUTH2", "OAUTHBEARER"]


@pytest.fixture
def send(covleaf, certificate):
    """Returns what the program said, in which no part of the token may be."""
    record_rise(covleaf)

    def run(url, *arguments, status=0, token=TOKEN, password=""):
        fixed = f"--send --from {USER} --to ann@example.org --smtp-retry-delay 0".split()
        environment = {"COVLEAF_SMTP_TOKEN": token, "COVLEAF_SMTP_PASSWORD": password}
        done = covleaf("digest", *UNTIL, *fixed, "--smtp-ca-file", certificate.path, "--smtp", url,
                       *arguments, status=status, env=environment)
        assert not done.stdout and "aB9-_" not in done.stderr
        return done.stderr

    return run


@pytest.mark.parametrize("offer", [MICROSOFT, GMAIL, ["OAUTHBEARER"]])
def test_the_message_arrives_after_a_login_by_token(serve, send, offer):
    server = serve(mechanisms=offer)
    send(server.url, token=f"{TOKEN}\n")
    assert (server.logins, len(server.envelopes)) == ([(USER, TOKEN)], 1)


def test_a_token_file_wins_over_a_password_in_the_environment(covleaf, serve, send):
    covleaf.write("token", f"\ufeff{TOKEN}\r\n")
    covleaf.write("covleaf.yml", "smtp:\n  token-file: token\n")
    server = serve(mechanisms=MICROSOFT)
    send(server.url, token="", password=PASSWORD)
    assert server.logins == [(USER, TOKEN)]


def test_a_token_and_a_password_together_are_refused(covleaf, serve, send):
    server = serve(mechanisms=MICROSOFT)
    assert "keep the one" in send(server.url, password=PASSWORD, status=2)
    files = "--smtp-token-file=a", "--smtp-password-file=b"
    assert "keep the one" in send(server.url, *files, status=2)
    assert not server.connections


@pytest.mark.parametrize("offer", [MICROSOFT, GMAIL])
def test_an_expired_token_is_tried_once(serve, send, offer):
    server = serve(mechanisms=offer)
    assert "that the token is fresh" in send(server.url, token="old", status=2)
    assert server.logins == [(USER, "old")]


def test_a_token_is_never_sent_as_a_password(serve, send):
    server = serve(mechanisms=["LOGIN", "PLAIN"])
    assert "no login by token" in send(server.url, status=2)
    assert not server.logins


def test_a_reply_that_quotes_the_token_is_masked(serve, send):
    server = serve(mechanisms=MICROSOFT)
    server.login_refusal = f"535 5.7.3 Not {TOKEN}"
    assert "535 5.7.3 Not ***" in send(server.url, status=2)


def test_the_token_never_travels_without_tls(serve, send):
    server = serve(tls=None, login=False, mechanisms=MICROSOFT)
    assert "use a port with TLS" in send(server.url, status=2)
    assert "never travels without TLS" in send(server.url, "--smtp-tls=none", status=2)
    assert not server.logins


def test_no_flag_or_config_takes_a_token(covleaf, serve, send):
    url = serve().url
    for flag in "--smtp-token", "--smtp-token-file":
        assert "token" in send(url, f"{flag}={TOKEN[:60]}", status=2)
    covleaf.write("covleaf.yml", f"smtp:\n  token: {TOKEN}\n")
    assert "token" in send(url, status=2)
