"""An aiosmtpd server on loopback, which a test can tell to misbehave."""

import asyncio
import base64
import ssl
import subprocess
import threading
from collections import defaultdict

from aiosmtpd.smtp import MISSING, SMTP, AuthResult

USER = "ci@example.org"
PASSWORD = "corréct horse:@%41"
# As long as Microsoft's, which do not fit in an SMTP command.
TOKEN = "eyJ0eXAi." + "aB9-_" * 400
STALL, HANG_UP = object(), object()


class Certificate:
    """Self-signed, and for 127.0.0.1 alone."""

    def __init__(self, directory):
        self.path, key = directory / "certificate.pem", directory / "key.pem"
        command = (
            "openssl req -x509 -nodes -days 2 -newkey ec -pkeyopt ec_paramgen_curve:P-256"
            " -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
        )
        arguments = [*command.split(), "-keyout", key, "-out", self.path]
        subprocess.run(arguments, check=True, capture_output=True)
        self.context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        self.context.load_cert_chain(self.path, key)


class Session(SMTP):
    line_length_limit = 12288  # RFC 4954's for a login

    async def check_token(self, mechanism):
        """The two differ only in how they name the user, and both refuse as Gmail does."""
        fields = (await self.challenge_auth("")).decode().split("\x01")
        user = fields[0].removeprefix("user=" if mechanism == "XOAUTH2" else "n,a=").rstrip(",")
        [token] = [field[12:] for field in fields if field.startswith("auth=Bearer ")]
        self.event_handler.logins.append((user, token))
        refusal = self.event_handler.login_refusal
        if (user, token) == (USER, TOKEN) and not refusal:
            return AuthResult(success=True)
        if not refusal:
            await self.push("334 " + base64.b64encode(b'{"status":"401"}').decode())
            await self._reader.readline()
        return AuthResult(success=False, handled=False, message=refusal)

    async def auth_XOAUTH2(self, _, arguments):
        return await self.check_token("XOAUTH2")

    async def auth_OAUTHBEARER(self, _, arguments):
        return await self.check_token("OAUTHBEARER")

    async def smtp_AUTH(self, arg):
        if arg.split()[0] in ("LOGIN", "PLAIN", "XOAUTH2", "OAUTHBEARER"):
            return await super().smtp_AUTH(arg)
        self.event_handler.other_logins.append(arg.split()[0])
        await self.push("535 5.7.8 Not this way")


class MailServer:
    """`tls` is "starttls", "implicit" or None. `script` maps "EHLO", "MAIL", a recipient, "DATA" or
    "QUIT" to what happens there on successive occasions: a reply, STALL or HANG_UP. Of the
    `mechanisms` that it offers, only PLAIN, LOGIN and those for tokens can succeed."""

    def __init__(self, certificate, tls="starttls", login=True, script=None, mechanisms=None):
        self.script = defaultdict(list, script or {})
        self.connections = 0
        self.mechanisms = ["LOGIN", "PLAIN"] if mechanisms is None else mechanisms
        self.logins = []
        self.other_logins = []
        self.envelopes = []
        self.login_refusal = None
        self.options = {
            "hostname": "test",
            "authenticator": self.authenticate,
            "auth_required": login,
            "auth_require_tls": tls == "starttls",
            "auth_exclude_mechanism": {"LOGIN", "PLAIN"} - set(self.mechanisms),
            "tls_context": certificate.context if tls == "starttls" else None,
            "require_starttls": tls == "starttls",
        }
        self.loop = asyncio.new_event_loop()
        context = certificate.context if tls == "implicit" else None
        listening = self.loop.create_server(self.connect, "127.0.0.1", 0, ssl=context)
        self.listener = self.loop.run_until_complete(listening)
        self.port = self.listener.sockets[0].getsockname()[1]
        self.url = f"{'smtps' if context else 'smtp'}://127.0.0.1:{self.port}"
        self.stopping = asyncio.Event()
        self.thread = threading.Thread(target=self.serve)
        self.thread.start()

    def serve(self):
        with asyncio.Runner(loop_factory=lambda: self.loop) as runner:
            runner.run(self.stopping.wait())
            self.listener.close()

    def stop(self):
        self.loop.call_soon_threadsafe(self.stopping.set)
        self.thread.join()

    def connect(self):
        self.connections += 1
        return Session(self, loop=self.loop, **self.options)

    def authenticate(self, server, session, envelope, mechanism, data):
        self.logins.append((data.login.decode(), data.password.decode()))
        if self.logins[-1] == (USER, PASSWORD) and not self.login_refusal:
            return AuthResult(success=True)
        return AuthResult(success=False, handled=False, message=self.login_refusal)

    async def act(self, server, occasion):
        action = self.script[occasion].pop(0) if self.script[occasion] else MISSING
        if action is HANG_UP:
            server.transport.abort()
        if action in (STALL, HANG_UP):
            await asyncio.Event().wait()
        return action

    async def handle_EHLO(self, server, session, envelope, hostname, responses):
        session.host_name = hostname
        reply = await self.act(server, "EHLO")
        responses = [line for line in responses if not line.startswith("250-AUTH")]
        if self.mechanisms and (session.ssl or not self.options["auth_require_tls"]):
            responses.insert(1, f"250-AUTH {' '.join(self.mechanisms)}")
        return responses if reply is MISSING else [reply]

    async def handle_MAIL(self, server, session, envelope, address, options):
        return await self.act(server, "MAIL")

    async def handle_RCPT(self, server, session, envelope, address, options):
        return await self.act(server, address)

    async def handle_DATA(self, server, session, envelope):
        self.envelopes.append(envelope)
        return await self.act(server, "DATA")

    async def handle_QUIT(self, server, session, envelope):
        return await self.act(server, "QUIT")
