"""How many tables one Mosquitto holds: `python3 build/run.py crowd [TABLES …]`. It starts its own, on loopback.

Each simulated player is a WebSocket that says as many bytes as a real one. Nothing here is sealed or checked.
"""

import asyncio
import os
import resource
import statistics
import struct
import sys
import time
from random import Random

import psutil
from websockets import Subprotocol
from websockets.asyncio.client import ClientConnection, connect

from build import relays
from game.play.memory import MemoryStorage
from game.play.profile import Profile
from game.play.setup import Setup
from game.play.together.invitation import Invitation
from game.play.together.sitting import Sitting

SECONDS = 20  # of each run
MOVE, BEAT = 3, 10  # seconds between a table's moves, and between a player's beats
PLAYERS = 3
SEAL = 40  # bytes


def packet(kind: int, *parts: bytes) -> bytes:
    """Of MQTT 3.1.1."""
    body, length = b"".join(parts), bytearray()
    left = len(body)
    while left > 127:
        left, low = divmod(left, 128)
        length.append(low | 128)
    return bytes([kind, *length, left]) + body


def text(value: str) -> bytes:
    return len(value).to_bytes(2) + value.encode()


def publish(topic: str, payload: bytes) -> bytes:
    return packet(0x31, text(topic), payload)  # retained


async def join(port: int, name: str, topics: str) -> ClientConnection:
    mqtt = [Subprotocol("mqtt")]
    line = await connect(f"ws://127.0.0.1:{port}", subprotocols=mqtt, proxy=None, compression=None, ping_interval=None)
    for request in (packet(0x10, text("MQTT"), b"\4\2\0\x3c", text(name)), packet(0x82, b"\0\1", text(topics), b"\0")):
        await line.send(request)
        await line.recv()
    return line


def one_deal() -> list[int]:
    """The size of each sealed message in a real deal of 52 cards among three people."""
    invitation, said = Invitation.new(), list[str]()

    def send(message: str) -> None:
        said.append(message)
        for player in players:
            player.hear(message)

    host, *guests = players = [Sitting(Profile(MemoryStorage()), invitation, send) for _ in range(PLAYERS)]
    host.host(Setup(), "Anna", "person")
    for player in players:
        player.connected(True)
    for guest in guests:
        guest.join("Boris", "person-2")
    said.clear()
    host.start()
    while host.log and host.mover is not None:
        players[host.mover].play(host.log.deal().state.legal()[0])
    return [len(message.encode()) + SEAL for message in said]


async def delays(port: int, tables: int, size: int) -> tuple[list[float], int]:
    """The seconds that each message took to each player, and how many should have arrived."""
    found, dice, sent = list[float](), Random(1), 0

    async def listen(line: ClientConnection) -> None:
        async for frame in line:
            assert isinstance(frame, bytes)
            found.append(time.perf_counter() - struct.unpack("d", frame[-8:])[0])

    async def speak(line: ClientConnection, topic: str, every: float) -> None:
        nonlocal sent
        due = began + dice.random() * every
        while due < began + SECONDS:
            await asyncio.sleep(due - time.perf_counter())
            await line.send(publish(topic, struct.pack("d", time.perf_counter()).rjust(size)))
            due, sent = due + every, sent + 1

    seats = [
        (f"lesenka/{table:024}", f"{table * PLAYERS + at:020}") for table in range(tables) for at in range(PLAYERS)
    ]
    lines: list[ClientConnection] = []
    for at in range(0, len(seats), 50):
        lines += await asyncio.gather(*(join(port, name, f"{topic}/+") for topic, name in seats[at : at + 50]))
    listeners, began = [asyncio.create_task(listen(line)) for line in lines], time.perf_counter()
    places = zip(lines, map("/".join, seats), strict=True)
    await asyncio.gather(*(speak(line, topic, every) for line, topic in places for every in (MOVE * PLAYERS, BEAT)))
    await asyncio.sleep(2)
    for listener, line in zip(listeners, lines, strict=True):
        listener.cancel()
        line.transport.abort()
    return found, sent * PLAYERS


def main(counts: list[str]) -> int:
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 20_000), most))
    sizes = one_deal()
    print(f"One deal: {len(sizes)} messages of {min(sizes)} to {max(sizes)} bytes, {sum(sizes):,} in all")
    for tables in map(int, counts or ["1000", "2000", "2500", "3000"]):
        with relays.mosquitto(port := relays.free_port()) as process:
            found, due = asyncio.run(asyncio.wait_for(delays(port, tables, max(sizes)), 240))
            memory = psutil.Process(process.pid).memory_info().rss
        cuts = statistics.quantiles(found, n=20)
        print(
            f"{tables} tables: median {cuts[9] * 1000:.1f} ms, 95th percentile {cuts[18] * 1000:.1f} ms,"
            f" {len(found):,} of {due:,} arrived, {memory / 1e6:.0f} MB; load average {os.getloadavg()[0]:.1f}",
            flush=True,
        )
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
