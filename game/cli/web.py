"""Play in a browser: build the site if need be, serve it to this machine and open it."""

import argparse
import contextlib
import errno
import ipaddress
import os
import socket
import sys
import threading
import webbrowser

from game.cli import Failure
from game.web import BuildError, site
from game.web.bytecode import Files
from game.web.server import LOOPBACK, Server

# A browser keeps saved games by port, so the same one is tried first each time.
USUAL_PORTS = range(8352, 8362)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--port", type=_port, help=f"default: {USUAL_PORTS[0]} or the next free one; 0 picks any")
    parser.add_argument("--no-open", action="store_true", help="only print the address")
    parser.add_argument("--together", action="store_true", help="serve the home network, with a relay to play together")
    parser.add_argument("--host", type=_host, metavar="ADDRESS", help="with --together: which of this machine's to use")


def run(args: argparse.Namespace) -> int:
    files: Files = {}
    if args.host and not args.together:
        raise Failure("--host needs --together; without it the game is served to this machine alone")
    host = _home(args.host) if args.together else LOOPBACK
    # First, so that a busy port is reported before a long build.
    with _listen(files, args.port, host) as server, contextlib.ExitStack() as stack:
        try:
            files |= site.build(relay=_start_relay(stack, host, server.server_address[1]) if args.together else "").site
        except (BuildError, OSError) as error:
            raise Failure(str(error)) from error
        print(f"Lesenka is at {server.url} (Ctrl+C stops it)", flush=True)
        if args.together:
            import segno

            segno.make_qr(server.url).terminal(compact=True, border=2)
            print("Open it on one phone, and press Friends, then Play together.", flush=True)
        if not args.no_open:
            threading.Thread(target=_open, args=[server.url], daemon=True).start()
        with contextlib.suppress(KeyboardInterrupt):
            server.serve_forever()
    return 0


def _home(chosen: str | None) -> str:
    try:
        from game.web.relay import home_address
    except ImportError as error:
        raise Failure("--together needs its extra: pip install 'lesenka[together]'") from error
    if not (host := chosen or home_address()):
        raise Failure("this machine is on no home network; choose one of its addresses with --host")
    return host


def _start_relay(stack: contextlib.ExitStack, host: str, site_port: int) -> str:
    """On the same port each time if it can, so that an open page finds it again after a restart."""
    from game.web import relay

    try:
        listening = socket.create_server((host, site_port + len(USUAL_PORTS)))
    except (OSError, OverflowError):
        listening = socket.create_server((host, 0))
    stack.enter_context(relay.running(stack.enter_context(listening)))
    return f"ws://{host}:{listening.getsockname()[1]}"


def _listen(files: Files, port: int | None, host: str = LOOPBACK) -> Server:
    for usual in USUAL_PORTS if port is None else []:
        with contextlib.suppress(OSError):
            return Server(files, usual, host=host)
    try:
        return Server(files, port or 0, host=host)
    except OSError as error:
        if error.errno == errno.EADDRNOTAVAIL:
            raise Failure(f"{host} is not an address of this machine; choose another with --host") from error
        raise Failure(f"can't serve on port {port}: {error.strerror}; choose another with --port") from error


def _open(url: str) -> None:
    # With no screen, Python would start a text browser, which can't run the game.
    screen = sys.platform != "linux" or any(map(os.environ.get, ["DISPLAY", "WAYLAND_DISPLAY", "BROWSER"]))
    if not (screen and webbrowser.open(url)):
        print("No browser was found: open that address yourself.", flush=True)


def _host(text: str) -> str:
    """One address, since it goes into the links."""
    with contextlib.suppress(ValueError):
        if not ipaddress.IPv4Address(text).is_unspecified:
            return text
    raise argparse.ArgumentTypeError(f"{text!r} is not an address like 192.168.1.20")


def _port(text: str) -> int:
    if not (text.isascii() and text.isdigit() and int(text) <= 65535):
        raise argparse.ArgumentTypeError(f"{text!r} is not a port from 0 to 65535")
    return int(text)
