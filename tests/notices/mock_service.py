"""Stands in for a chat service, on loopback."""

import json
import ssl
import threading
import time
from collections import deque
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

KEY = "hush-Hush_hush"
PATHS = {
    "Discord": f"/api/webhooks/123/{KEY}",
    "Slack": "/services/T1/B2/hushHush",
    "Telegram": f"/bot123:{KEY}/sendMessage?chat_id=-100",
    "ntfy": f"/{KEY}",
}


class Post(NamedTuple):
    path: str
    headers: dict
    body: dict
    at: float

    @property
    def text(self):
        return next(self.body[key] for key in ("content", "text", "message") if key in self.body)


class MockService:
    """Use it in `with`. It gives the answers lined up by `answer`, and then 200s."""

    def __init__(self, certificate_in=None):
        self.posts = []
        self.answering = threading.Event()
        self.answering.set()
        self._answers = deque()
        self._posted = threading.Condition()
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), self._handler())
        self.host = f"127.0.0.1:{self._server.server_port}"
        self.origin = f"http{'s' * bool(certificate_in)}://{self.host}"
        if certificate_in:
            tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
            tls.load_cert_chain(certificate_in / "fullchain.pem", certificate_in / "privkey.pem")
            self._server.socket = tls.wrap_socket(self._server.socket, server_side=True)

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.answering.set()
        self._server.shutdown()
        self._server.server_close()

    def address(self, service="Discord"):
        return self.origin + PATHS[service]

    def answer(self, status, headers=None, body=None):
        self._answers.append((status, headers or {}, body))

    def wait_for(self, count):
        with self._posted:
            assert self._posted.wait_for(lambda: len(self.posts) >= count, 60), self.posts
        return self.posts

    def _take(self, post):
        with self._posted:
            answer = self._answers.popleft() if self._answers else (200, {}, None)
            self.posts.append(post)
            self._posted.notify_all()
        self.answering.wait(60)
        return answer

    def _handler(self):
        take = self._take

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                sent = self.rfile.read(int(self.headers["Content-Length"]))
                if self.headers["Content-Type"].startswith("application/json"):
                    sent = json.loads(sent)
                status, headers, body = take(Post(self.path, dict(self.headers), sent, time.time()))
                reply = json.dumps(body).encode()
                try:
                    self.send_response(status)
                    for name, value in {"Content-Length": len(reply), **headers}.items():
                        self.send_header(name, value)
                    self.end_headers()
                    self.wfile.write(reply)
                except ConnectionError:
                    self.close_connection = True

            def log_message(self, *_):
                pass

        return Handler
