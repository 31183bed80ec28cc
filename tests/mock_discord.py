"""A webhook on loopback, which answers as it is told to."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class MockDiscord(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.url = f"{self.origin}/webhook"
        self.posts, self.answers, self.requests = [], [], []
        self.flowing = threading.Event()
        self.flowing.set()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *error):
        self.flowing.set()
        self.shutdown()
        self.server_close()

    @property
    def text(self):
        return "\n".join(post["content"] for post in self.posts)


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        post = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.flowing.wait(30)
        self.server.requests.append((self.path, self.headers["User-Agent"]))
        usual = (200, {}, b'{"channel_id": "77"}') if "wait=true" in self.path else (204, {}, b"")
        status, headers, body = self.server.answers.pop(0) if self.server.answers else usual
        if status < 300:
            self.server.posts.append(post)
        self.send_response(status)
        for name, value in (headers | {"Content-Length": len(body)}).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *arguments):
        pass
