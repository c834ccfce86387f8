"""Play in a browser: build the site if need be, serve it to this machine and open it."""

import argparse
import contextlib
import os
import sys
import threading
import webbrowser

from game.cli import Failure
from game.web import BuildError, site
from game.web.bytecode import Files
from game.web.server import Server

# A browser keeps saved games by port, so the same one is tried first each time.
USUAL_PORTS = range(8352, 8362)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--port", type=_port, help=f"default: {USUAL_PORTS[0]} or the next free one; 0 picks any")
    parser.add_argument("--no-open", action="store_true", help="only print the address")


def run(args: argparse.Namespace) -> int:
    files: Files = {}
    with _listen(files, args.port) as server:  # first, so that a busy port is reported before a long build
        try:
            files |= site.build().site
        except (BuildError, OSError) as error:
            raise Failure(str(error)) from error
        print(f"Lesenka is at {server.url} (Ctrl+C stops it)", flush=True)
        if not args.no_open:
            threading.Thread(target=_open, args=[server.url], daemon=True).start()
        with contextlib.suppress(KeyboardInterrupt):
            server.serve_forever()
    return 0


def _listen(files: Files, port: int | None) -> Server:
    for usual in USUAL_PORTS if port is None else []:
        with contextlib.suppress(OSError):
            return Server(files, usual)
    try:
        return Server(files, port or 0)
    except OSError as error:
        raise Failure(f"can't serve on port {port}: {error.strerror}; choose another with --port") from error


def _open(url: str) -> None:
    # With no screen, Python would start a text browser, which can't run the game.
    screen = sys.platform != "linux" or any(map(os.environ.get, ["DISPLAY", "WAYLAND_DISPLAY", "BROWSER"]))
    if not (screen and webbrowser.open(url)):
        print("No browser was found: open that address yourself.", flush=True)


def _port(text: str) -> int:
    if not (text.isascii() and text.isdigit() and int(text) <= 65535):
        raise argparse.ArgumentTypeError(f"{text!r} is not a port from 0 to 65535")
    return int(text)
