"""A home's relay: amqtt, behind a WebSocket server that sets the limits. It needs the extra `together`."""

import asyncio
import ipaddress
import logging
import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http import HTTPStatus

import psutil
from amqtt.adapters import ReaderAdapter, WebSocketsWriter
from amqtt.broker import Broker
from amqtt.session import Session
from websockets import ConnectionClosed, Request, Response, Subprotocol
from websockets.asyncio.server import ServerConnection, serve

CONNECTIONS = 64
PACKET = 34_000  # bytes
RETAINED = 512  # messages, of which the oldest goes
_SETTINGS = {
    "listeners": {"default": {"type": "external"}},
    "plugins": {"amqtt.plugins.authentication.AnonymousAuthPlugin": {"allow_anonymous": True}},
    "timeout_disconnect_delay": 5,
}


def home_address() -> str | None:
    """This machine's address on its home network. Routers give out 192.168.x.x, and containers and VPNs the others."""
    up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    own = [it for name, found in psutil.net_if_addrs().items() if name in up for it in found]
    addresses = [ipaddress.IPv4Address(it.address) for it in own if it.family == socket.AF_INET]
    private = [str(it) for it in addresses if it.is_private and not (it.is_loopback or it.is_link_local)]
    return min(private, key=lambda it: (not it.startswith("192.168."), it), default=None)


@contextmanager
def running(listening: socket.socket) -> Iterator[None]:
    """Serves on a socket that is bound already, in a thread of its own."""
    for name in ("amqtt", "transitions", "websockets"):  # they tell of every phone that locks
        logging.getLogger(name).setLevel(logging.CRITICAL)
    stop = threading.Event()
    thread = threading.Thread(target=lambda: asyncio.run(_serve(listening, stop)), daemon=True)
    thread.start()
    try:
        yield
    finally:
        stop.set()
        thread.join(5)


async def _serve(listening: socket.socket, stop: threading.Event) -> None:
    broker = _Broker(_SETTINGS)
    await broker.start()

    def admit(connection: ServerConnection, request: Request) -> Response | None:
        is_full = len(server.connections) >= CONNECTIONS
        return connection.respond(HTTPStatus.SERVICE_UNAVAILABLE, "The relay is full") if is_full else None

    async def attend(connection: ServerConnection) -> None:
        await broker.external_connected(_Reader(connection), WebSocketsWriter(connection), "default")

    mqtt = [Subprotocol("mqtt")]
    server = await serve(
        attend, sock=listening, subprotocols=mqtt, process_request=admit, max_size=PACKET, compression=None
    )
    while not stop.is_set():
        await asyncio.sleep(0.1)
    for connection in server.connections:
        connection.transport.abort()
    server.close()
    with suppress(TimeoutError):
        await asyncio.wait_for(server.wait_closed(), 1)


class _Reader(ReaderAdapter):
    """A packet may come in many frames, and amqtt's own reader would gather whatever length it claims."""

    def __init__(self, connection: ServerConnection) -> None:
        self._connection, self._unread = connection, b""

    async def read(self, n: int = -1) -> bytes:
        if n > PACKET:
            self._connection.transport.abort()
            return b""
        try:
            while len(self._unread) < n:
                self._unread += await self._connection.recv(decode=False)
        except ConnectionClosed:
            return b""
        data, self._unread = self._unread[:n], self._unread[n:]
        return data

    def feed_eof(self) -> None:
        self._unread = b""


class _Broker(Broker):
    async def retain_message(
        self,
        source_session: Session | None,
        topic_name: str | None,
        data: bytes | bytearray | None,
        qos: int | None = None,
    ) -> None:
        self.retained_messages.pop(topic_name or "", None)
        await super().retain_message(source_session, topic_name, data, qos)
        for oldest in [*self.retained_messages][:-RETAINED]:
            del self.retained_messages[oldest]
