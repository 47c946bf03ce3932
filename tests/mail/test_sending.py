"""Delivery to a real SMTP server on loopback."""

import base64
import socket

import pytest
from digests import UNTIL, body, parse, record_rise, words
from mail_server import HANG_UP, PASSWORD, STALL, USER

ANN, BOB, EVE = "ann@example.org", "bob@example.org", "eve@example.org"
SUBJECT = "vlink coverage: 84.2% (+1.3 this week)"

# aiosmtpd cannot tell that implicit TLS is TLS.
pytestmark = pytest.mark.filterwarnings("ignore:Requiring AUTH while not requiring TLS")


@pytest.fixture
def send(covleaf, certificate):
    """Returns what the program said, in which the password must never be."""
    record_rise(covleaf)

    def run(url, *arguments, status=0, password=PASSWORD, trust=True):
        fixed = f"--send --from {USER} --to {ANN} --smtp-retry-delay 0".split()
        fixed += ["--smtp-ca-file", certificate.path] if trust else []
        environment = {"COVLEAF_SMTP_PASSWORD": password}
        done = covleaf(
            "digest", *UNTIL, *fixed, "--smtp", url, *arguments, status=status, env=environment
        )
        assert not done.stdout and PASSWORD not in done.stderr
        return done.stderr

    return run


def kept(covleaf, said):
    [path] = covleaf.directory.glob("*.eml")
    assert said.endswith(f"{path.name}\n")
    return parse(path.read_bytes())


@pytest.mark.parametrize("mechanism", ["PLAIN", "LOGIN"])
@pytest.mark.parametrize("tls", ["starttls", "implicit"])
def test_the_message_arrives_over_tls_after_a_login(covleaf, serve, send, tls, mechanism):
    server = serve(tls=tls, mechanisms=[mechanism])
    said = send(server.url, "--cc", f"Böb <{BOB}>, {ANN}", "--bcc", EVE)
    assert said == f'covleaf: sent "{SUBJECT}" to 3 recipients\n'
    assert server.logins == [(USER, PASSWORD)]
    [envelope] = server.envelopes
    assert (envelope.mail_from, envelope.rcpt_tos) == (USER, [ANN, BOB, EVE])
    message = parse(envelope.content)
    assert (message["Subject"], message["Cc"]) == (SUBJECT, f"Böb <{BOB}>, {ANN}")
    assert "Lines 84.2% 842/1000 ▲ +1.3" in words(message) and "cid:" in body(message, "html")
    assert EVE.encode() not in envelope.content
    assert not list(covleaf.directory.glob("*.eml"))


@pytest.mark.parametrize(
    "offer", ["GSSAPI PLAIN LOGIN", "GSSAPI NTLM LOGIN", "DIGEST-MD5 CRAM-MD5 PLAIN"]
)
def test_plain_and_login_are_preferred_to_what_else_is_offered(serve, send, offer):
    server = serve(mechanisms=offer.split())
    send(server.url)
    assert (server.connections, server.logins) == (1, [(USER, PASSWORD)])


@pytest.mark.parametrize("mechanism", ["CRAM-MD5", "DIGEST-MD5", "NTLM"])
def test_a_challenge_is_the_last_resort(serve, send, mechanism):
    server = serve(mechanisms=["GSSAPI", mechanism])
    assert "check --smtp-user" in send(server.url, status=2)
    assert server.other_logins == [mechanism]


@pytest.mark.parametrize("offer", ["", "GSSAPI XOAUTH2"])
def test_a_server_that_takes_no_password_is_named(serve, send, offer):
    said = send(serve(mechanisms=offer.split()).url, status=2)
    assert "the server offered no login" in said and "$COVLEAF_SMTP_PASSWORD" not in said


def test_a_password_that_was_accepted_is_not_asked_for(serve, send):
    said = send(serve(script={"MAIL": ["530 No"]}).url, status=2)
    assert "password" not in said.lower() and "no login" not in said


def test_a_port_that_waits_for_tls_is_recognized(serve, send):
    once = ["--smtp-timeout", "1", "--smtp-retries", "0"]
    url = serve(tls="implicit").url.replace("smtps", "smtp")
    assert "try smtps://" in send(url, *once, status=2)
    assert "smtps://" not in send(serve(script={"EHLO": [STALL]}).url, *once, status=2)


def test_what_arrives_is_what_out_saves(covleaf, serve, send):
    server = serve()
    covleaf.write("mine/digest.md", "a  \n.  \n..b")
    send(server.url, "--out", "sent.eml", "--templates", "mine")
    assert server.envelopes[0].content == (covleaf.directory / "sent.eml").read_bytes()


def test_the_config_has_all_but_the_order_to_send(covleaf, serve, certificate):
    server = serve()
    record_rise(covleaf)
    covleaf.write("secret", f"\ufeff{PASSWORD}\r\n")
    covleaf.write(
        "covleaf.yml",
        f"digest:\n  from: CI <robot@example.org>\n  to: [{ANN}, {BOB}]\n"
        f"smtp:\n  url: {server.url}\n  user: {USER}\n"
        f"  password-file: secret\n  ca-file: {certificate.path}\n",
    )
    covleaf("digest", "--out", "digest.eml")
    assert server.connections == 0
    covleaf("digest", "--send")
    [envelope] = server.envelopes
    assert (envelope.mail_from, envelope.rcpt_tos) == ("robot@example.org", [ANN, BOB])


def test_a_password_may_end_in_a_line_break(serve, send):
    server = serve()
    send(server.url, password=f"{PASSWORD}\n")
    assert server.logins == [(USER, PASSWORD)]


def test_a_relay_on_this_machine_needs_no_tls_or_login(serve, send):
    server = serve(tls=None, login=False)
    assert "use a port with TLS" in send(server.url, "--smtp-tls=required", password="", status=2)
    send(server.url.removeprefix("smtp://"), password="")
    assert len(server.envelopes) == 1


def test_a_wrong_password_is_tried_once(covleaf, serve, send):
    server = serve()
    said = send(server.url, password="wrong horse", status=2)
    assert '"535 5.7.8 Authentication credentials invalid"; check --smtp-user' in said
    assert "wrong horse" not in said and len(server.logins) == 1
    assert kept(covleaf, said)["Subject"] == SUBJECT


def test_a_missing_password_is_named(serve, send):
    said = send(serve().url, password="", status=2)
    assert "530 5.7.0 Authentication required" in said and "$COVLEAF_SMTP_PASSWORD" in said


def test_a_reply_that_quotes_the_password_is_masked(serve, send):
    server = serve(mechanisms=["LOGIN"])
    server.login_refusal = f"535-No\r\n535 {base64.b64encode(PASSWORD.encode()).decode()}\x1b"
    assert '"535 No ***␛"' in send(server.url, status=2)


@pytest.mark.parametrize("tls", ["starttls", "implicit"])
@pytest.mark.parametrize("host, trust", [("127.0.0.1", False), ("localhost", True)])
def test_an_untrusted_or_misnamed_certificate_gets_nothing(covleaf, serve, send, tls, host, trust):
    server = serve(tls=tls)
    said = send(server.url.replace("127.0.0.1", host), trust=trust, status=2)
    assert "certificate" in said and "--smtp-ca-file" in said
    assert (server.connections, server.logins, server.envelopes) == (1, [], [])
    assert kept(covleaf, said)["To"] == ANN


def test_the_password_never_travels_without_tls(serve, send):
    server = serve(tls=None)
    assert "STARTTLS not supported" in send(server.url, status=2)
    assert "never travels without TLS" in send(server.url, "--smtp-tls", "none", status=2)
    assert "smtps:// is usually for" in send(server.url.replace("smtp", "smtps"), status=2)
    assert (server.logins, server.envelopes) == ([], [])


def test_no_flag_url_or_config_takes_a_password(covleaf, serve, send):
    server = serve()
    said = [
        send(server.url.replace("//", "//ci:hunter2@"), status=2),
        send(server.url, "--smtp-password", "hunter2", status=2),
        send(server.url, "--smtp-password=hunter2", status=2),
        send(server.url, "--smtp-password-file=hunter2", status=2),
    ]
    covleaf.write("covleaf.yml", "smtp:\n  password: hunter2\n")
    said.append(send(server.url, status=2))
    assert all("password" in text and "hunter2" not in text for text in said), said
    assert server.connections == 0


@pytest.mark.parametrize("occasion", ["EHLO", "MAIL", ANN, "DATA"])
def test_a_temporary_failure_is_followed_by_success(serve, send, occasion):
    server = serve(script={occasion: ["451 4.3.0 Later"]})
    assert '"451 4.3.0 Later"; trying again' in send(server.url)
    assert server.connections == 2
    assert len({envelope.content for envelope in server.envelopes}) == 1


def test_retries_are_bounded(covleaf, serve, send):
    server = serve(script={"MAIL": ["421 Busy"] * 9})
    said = send(server.url, "--out", "mine.eml", status=2)
    assert '"421 Busy"; gave up after 3 attempts' in said and server.connections == 3
    assert kept(covleaf, said)["Subject"] == SUBJECT


@pytest.mark.parametrize("occasion", ["MAIL", ANN, "DATA"])
def test_a_permanent_failure_is_not_retried(serve, send, occasion):
    server = serve(script={occasion: ["554 5.7.1 Never"]})
    assert send(server.url, status=2).count('"554 5.7.1 Never"') == 1
    assert server.connections == 1


@pytest.mark.parametrize("refused", [ANN, BOB, EVE])
def test_a_refused_recipient_is_named_and_the_others_get_it(covleaf, serve, send, refused):
    server = serve(script={refused: ["550 5.1.1 Unknown"]})
    said = send(server.url, "--to", BOB, "--bcc", EVE, status=2)
    assert f'{refused} was refused with "550 5.1.1 Unknown"; 2 of 3 recipients did get' in said
    [envelope] = server.envelopes
    assert set(envelope.rcpt_tos) == {ANN, BOB, EVE} - {refused}
    assert kept(covleaf, said)["Bcc"] == EVE


def test_only_a_deferred_recipient_is_tried_again(serve, send):
    server = serve(script={BOB: ["450 Greylisted"]})
    send(server.url, "--to", BOB, "--to", EVE)
    assert [envelope.rcpt_tos for envelope in server.envelopes] == [[ANN, EVE], [BOB]]


@pytest.mark.parametrize("fault", [STALL, HANG_UP], ids=["stall", "hang-up"])
class TestAServerThatStopsAnswering:
    def test_before_the_message_is_tried_again(self, serve, send, fault):
        server = serve(script={ANN: [fault]})
        assert "trying again" in send(server.url, "--smtp-timeout", "3")
        assert len(server.envelopes) == 1

    def test_after_the_message_is_not(self, covleaf, serve, send, fault):
        server = serve(script={"DATA": [fault]})
        said = send(server.url, "--smtp-timeout", "3", status=2)
        assert "may have accepted the message" in said and server.connections == 1
        assert kept(covleaf, said)["Message-ID"] == parse(server.envelopes[0].content)["Message-ID"]

    def test_after_accepting_it_is_a_success(self, serve, send, fault):
        server = serve(script={"QUIT": [fault]})
        send(server.url, "--smtp-timeout", "3")
        assert len(server.envelopes) == 1


@pytest.mark.parametrize("listens, cause", [(True, "timed out"), (False, "connect")])
def test_a_port_that_never_greets_is_given_up_on(covleaf, send, listens, cause):
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        if listens:
            silent.listen()
        url = f"smtp://127.0.0.1:{silent.getsockname()[1]}"
        said = send(url, "--smtp-timeout", "1", "--smtp-retries", "1", status=2)
    assert cause in said and "gave up after 2 attempts" in said
    assert kept(covleaf, said)["Subject"] == SUBJECT


@pytest.mark.parametrize(
    "arguments, cause",
    [
        (f"--from {USER} --to {ANN}", "--send needs a server"),
        (f"--to {ANN}", "--send needs --from"),
        (f"--from {USER}", "--send needs --to"),
        (f"--from {USER},{BOB} --to {ANN}", "give one sender"),
    ],
)
def test_sending_has_no_defaults(covleaf, arguments, cause):
    record_rise(covleaf)
    assert cause in covleaf("digest", "--send", *arguments.split(), status=2).stderr
