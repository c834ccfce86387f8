"""Serves a built site from memory at one address, by default loopback. No request can name a file on the disk."""

import socketserver
import sys
import traceback
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import PurePosixPath

from game.web.bytecode import Files

LOOPBACK = "127.0.0.1"
TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".png": "image/png",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
}


class Handler(BaseHTTPRequestHandler):
    server: "Server"
    timeout = 60

    def do_GET(self) -> None:
        # A foreign site can point its own name at loopback; the browser still sends that name.
        if self.headers.get("Host", "").split(":")[0].lower() not in (self.server.server_address[0], "localhost"):
            self.send_error(HTTPStatus.FORBIDDEN, "This server answers only to its own address")
        elif self.name not in self.server.files:
            self.send_error(HTTPStatus.NOT_FOUND)
        else:
            self.send_file(self.server.files[self.name])

    do_HEAD = do_GET

    @property
    def name(self) -> str:
        path = self.path.partition("?")[0]
        return path.removeprefix("/") + ("index.html" if path.endswith("/") else "")

    def send_file(self, data: bytes) -> None:
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", TYPES.get(PurePosixPath(self.name).suffix, "application/octet-stream"))
        self.send_header("Content-Length", str(len(data)))
        self.send_header("Cache-Control", "no-cache")
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(data)

    def log_message(self, format: str, *args: object) -> None:
        """The terminal stays quiet."""


class Server(socketserver.ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 32
    allow_reuse_address = sys.platform != "win32"  # there it would let two servers share a port

    def __init__(self, files: Files, port: int = 0, handler: type[Handler] = Handler, host: str = LOOPBACK) -> None:
        super().__init__((host, port), handler)
        self.files = files
        self.url = f"http://{host}:{self.server_address[1]}/"

    def handle_error(self, request: object, client_address: object) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # a closed tab is no error
            traceback.print_exc()
