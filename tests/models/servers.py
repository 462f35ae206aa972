"""Loopback servers that play a model hub and a hosted model."""

import hashlib
import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def log_message(self, *args):
        pass

    def answer(self, status, body=b"", headers=(), length=None):
        self.send_response(status)
        self.send_header("Content-Length", str(len(body) if length is None else length))
        self.send_header("Connection", "close")
        for name, value in dict(headers).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)


@contextmanager
def serving(handler, state):
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        server.state = state
        state.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield state
        server.shutdown()


class Hub:
    def __init__(self):
        self.files = {}  # by "repo/name"; anything else is refused
        self.cut_after = None  # bytes that each answer gives before the connection breaks
        self.takes_ranges = True
        self.damages = False
        self.renamed = False  # every address first redirects to another on the hub, as a renamed repository's does
        self.starts = []  # where each download began


class HubHandler(Handler):
    """As on the real hub, weights are redirected and have a SHA-256, and small files have git's hash."""

    def _content(self):
        owner, repo, _, _, name = self.path.removeprefix("/storage").removeprefix("/new").strip("/").split("/", 4)
        return self.server.state.files.get(f"{owner}/{repo}/{name}")

    def _redirected(self, content):
        if self.server.state.renamed and not self.path.startswith(("/new", "/storage")):
            self.answer(307, headers={"Location": f"/new{self.path}"})
            return True
        if self.path.endswith(".json") or self.path.startswith("/storage"):
            return False
        linked = {"X-Linked-Etag": f'"{hashlib.sha256(content).hexdigest()}"', "X-Linked-Size": str(len(content))}
        self.answer(302, headers={"Location": f"/storage{self.path}", **linked})
        return True

    def do_HEAD(self):
        if (content := self._content()) is None:
            self.answer(403)
        elif not self._redirected(content):
            digest = hashlib.sha1(b"blob %d\0" % len(content) + content).hexdigest()
            self.answer(200, headers={"ETag": f'"{digest}"'}, length=len(content))

    def do_GET(self):
        hub, content = self.server.state, self._content()
        if self._redirected(content):
            return
        start = int(self.headers.get("Range", "bytes=0-")[6:-1]) if hub.takes_ranges else 0
        hub.starts.append(start)
        body = bytes(len(content) - start) if hub.damages else content[start:]
        self.answer(206 if start else 200, body[: hub.cut_after], length=len(body))


class Host:
    """Gives its answers in order, the last one for ever: text, a list of deltas, (status, message), or a function."""

    def __init__(self):
        self.answers = ["Hello."]
        self.requests = []
        self.keys = []
        self.models = []
        self.released = threading.Event()


def events(deltas):
    chunks = [{"choices": [{"index": 0, "delta": delta}]} for delta in deltas]
    chunks.append({"choices": [{"index": 0, "delta": {}, "finish_reason": "stop"}]})
    chunks.append({"choices": [], "usage": {"prompt_tokens": 1000, "completion_tokens": 100, "total_tokens": 1100}})
    common = {"id": "1", "object": "chat.completion.chunk", "created": 1, "model": "m"}
    return [f"data: {json.dumps(common | chunk)}\n\n".encode() for chunk in chunks] + [b"data: [DONE]\n\n"]


class HostHandler(Handler):
    def do_GET(self):
        self.answer(200, json.dumps({"models": [{"name": name} for name in self.server.state.models]}).encode())

    def do_POST(self):
        host = self.server.state
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        if "messages" not in body:  # litellm asks Ollama about the model
            self.answer(200, b"{}")
            return
        host.requests.append(body)
        host.keys.append(self.headers["Authorization"])
        answer = host.answers.pop(0) if len(host.answers) > 1 else host.answers[0]
        if callable(answer):
            answer(self)
        elif isinstance(answer, tuple):
            self.answer(answer[0], json.dumps({"error": {"message": answer[1]}}).encode())
        else:
            deltas = [{"content": answer}] if isinstance(answer, str) else answer
            self.answer(200, b"".join(events(deltas)), {"Content-Type": "text/event-stream"})
