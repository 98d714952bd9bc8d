"""An HTTP server on loopback that stands in for the Hub, a proxy or a third-party site."""

import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple


class RecordedRequest(NamedTuple):
    method: str
    path: str
    headers: dict
    body: bytes


@contextmanager
def serve_on_loopback(respond):
    """Yield (url, recorded requests). `respond(request, url)` returns (status, JSON value)."""
    requests = []

    class Handler(BaseHTTPRequestHandler):
        def handle_request(self):
            body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            requests.append(RecordedRequest(self.command, self.path, dict(self.headers), body))
            status, value = respond(requests[-1], url)
            content = json.dumps(value).encode()
            self.send_response(status)
            self.send_header("Content-Type", "application/json")
            self.send_header("Content-Length", str(len(content)))
            self.end_headers()
            self.wfile.write(content)

        do_CONNECT = do_GET = do_HEAD = do_POST = do_PUT = handle_request

        def log_message(self, *arguments):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield url, requests
        finally:
            server.shutdown()
