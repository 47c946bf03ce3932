"""A stand-in on loopback for the parts of GitHub that the Action uses: release downloads, and the
REST API for issue comments and pull requests, with its pages, limits and status codes."""

import json
import re
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, urlsplit

REPOSITORY = "acme/shop"
WRITE_TOKEN, READ_TOKEN = "ghs_write", "ghs_read"
BOT = {"login": "github-actions[bot]", "type": "Bot"}
REFUSED = 403, {"message": "Resource not accessible by integration"}


class Handler(BaseHTTPRequestHandler):
    def answer(self):
        url = urlsplit(self.path)
        size = int(self.headers.get("Content-Length", 0))
        self.body = json.loads(self.read_chunks() if "Transfer-Encoding" in self.headers
                               else self.rfile.read(size) or "null")
        self.query = {key: values[0] for key, values in parse_qs(url.query).items()}
        self.link = None
        status, content = self.route(url.path)
        content = content if isinstance(content, bytes) else json.dumps(content).encode()
        self.send_response(status)
        self.send_header("Content-Type", "application/json; charset=utf-8")
        self.send_header("Content-Length", str(len(content)))
        if self.link:
            self.send_header("Link", self.link)
        self.end_headers()
        self.wfile.write(content)

    do_GET = do_POST = do_PATCH = answer

    def read_chunks(self):
        data = b""
        while size := int(self.rfile.readline(), 16):
            data += self.rfile.read(size + 2)[:-2]
        return data

    def route(self, path):
        github = self.server
        if path in github.downloads:
            return 200, github.downloads[path]
        token = self.headers.get("Authorization", "").rpartition(" ")[2]
        if not path.startswith("/api/"):
            return 404, b"Not Found"
        if token not in (WRITE_TOKEN, READ_TOKEN):
            return 401, {"message": "Bad credentials"}
        if path == "/api/user" or (self.command != "GET" and token != WRITE_TOKEN):
            return REFUSED
        if self.command != "GET" and len(self.body["body"]) > 65536:
            return 422, {"message": "Validation Failed"}
        request = f"{self.command} {path.removeprefix(f'/api/repos/{REPOSITORY}/')}"
        if request == "GET pulls":
            return 200, [p for p in github.pulls if p["head"]["label"] == self.query["head"]]
        if match := re.fullmatch(r"GET issues/(\d+)/comments", request):
            return 200, self.page(path, github.comments_on(int(match[1])))
        if match := re.fullmatch(r"POST issues/(\d+)/comments", request):
            return 201, github.add_comment(int(match[1]), self.body["body"], BOT)
        if match := re.fullmatch(r"PATCH issues/comments/(\d+)", request):
            github.comments[int(match[1])]["body"] = self.body["body"]
            return 200, github.comments[int(match[1])]
        return 404, {"message": "Not Found"}

    def page(self, path, items):
        size, page = min(int(self.query.get("per_page", 30)), 100), int(self.query.get("page", 1))
        if page * size < len(items):
            self.link = f'<{self.server.url}{path}?per_page={size}&page={page + 1}>; rel="next"'
        return items[(page - 1) * size:page * size]

    def log_message(self, *arguments):
        pass


class GitHub(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.downloads = {}
        self.pulls = []
        self.comments = {}
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def add_comment(self, number, body, user):
        key = 2_000_000_000 + len(self.comments)
        self.comments[key] = {"id": key, "issue": number, "body": body, "user": user}
        return self.comments[key]

    def comments_on(self, number):
        return [comment for comment in self.comments.values() if comment["issue"] == number]

    def bot_comments_on(self, number):
        return [comment["body"] for comment in self.comments_on(number) if comment["user"] == BOT]
