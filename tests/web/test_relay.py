"""The two relays' limits, and the commands that bring one."""

import asyncio
import re
import socket
import subprocess
import sys
from contextlib import suppress
from types import SimpleNamespace
from urllib.request import ProxyHandler, build_opener

import psutil
import pytest
from websockets import ConnectionClosed, InvalidStatus

from build import relays
from build.crowd import join, publish
from game.cli import main
from game.web import BuildError, bundle, relay, together

TOPIC = "lesenka/table/anna"
# The command, with a site that is only its relay's address.
WEB = """
import sys
from game.cli import main
from game.web import site
site.build = lambda relay: site.Build({"index.html": relay.encode()}, b"")
sys.exit(main(["web", "--together", "--host", "127.0.0.1", "--port", "0", "--no-open"]))
"""


def run(talk):
    return asyncio.run(asyncio.wait_for(talk, 60))


@pytest.mark.parametrize("start", [relays.amqtt, relays.mosquitto])
def test_a_packet_that_is_too_large_is_not_passed_on_even_in_small_frames(start):
    async def talk():
        listener, sender = [await join(port, name, "lesenka/table/+") for name in "ab"]
        large = publish(TOPIC, bytes(relay.PACKET + 1))
        with suppress(ConnectionClosed, TimeoutError):  # amqtt hangs up, and Mosquitto only drops it
            for at in range(0, len(large), 1000):
                await sender.send(large[at : at + 1000])
            await asyncio.wait_for(sender.recv(), 1)
        await listener.send(publish(TOPIC, b"small"))
        assert (await listener.recv()).endswith(b"small")

    with start(port := relays.free_port()):
        run(talk())


def test_mosquitto_listens_on_loopback_and_carries_only_a_tables_topics():
    async def talk():
        line = await join(port, "a", "#")
        for topic in ("other/table/anna", "lesenka/table", TOPIC):
            await line.send(publish(topic, b"."))
        assert TOPIC.encode() in await line.recv()

    with relays.mosquitto(port := relays.free_port()) as process:
        assert {it.laddr.ip for it in psutil.Process(process.pid).net_connections()} == {"127.0.0.1"}
        run(talk())


def test_the_home_relay_limits_its_connections_and_what_it_keeps(monkeypatch):
    async def talk():
        first = await join(port, "a", "lesenka/table/+")
        for name in "123":
            await first.send(publish(f"lesenka/table/{name}", name.encode()))
            await first.recv()
        second = await join(port, "b", "lesenka/table/+")
        assert (await second.recv())[-1:] in b"23"
        with pytest.raises(InvalidStatus, match="503"):
            await join(port, "c", "lesenka/table/+")

    monkeypatch.setattr(relay, "CONNECTIONS", 2)
    monkeypatch.setattr(relay, "RETAINED", 2)
    with relays.amqtt(port := relays.free_port()):
        run(talk())


def test_web_together_serves_the_site_and_its_relay_and_prints_a_qr_code():
    with subprocess.Popen([sys.executable, "-Xutf8", "-c", WEB], stdout=subprocess.PIPE, encoding="utf-8") as command:
        try:
            url = re.search(r"http://127\.0\.0\.1:\d+/", command.stdout.readline())[0]
            assert "█" in command.stdout.readline()
            address = build_opener(ProxyHandler({})).open(url).read().decode()
            run(join(int(address.removeprefix("ws://127.0.0.1:")), "a", "lesenka/table/+"))
        finally:
            command.kill()


def test_the_home_address_is_the_routers(monkeypatch):
    own = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "wlan0": "192.168.1.20", "eth0": "192.168.0.9"}
    addresses = {name: [SimpleNamespace(family=socket.AF_INET, address=it)] for name, it in own.items()}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: addresses)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: {it: SimpleNamespace(isup=it != "eth0") for it in own})
    assert relay.home_address() == "192.168.1.20"


def test_a_host_alone_and_a_bad_relay_are_refused(capsys):
    assert main(["web", "--host", "127.0.0.1"]) == 1 and "--together" in capsys.readouterr().err
    with pytest.raises(SystemExit, match="2"):
        main(["build", "--relay", "https://example.org"])


def test_a_package_that_is_not_the_pinned_one_is_refused(monkeypatch, tmp_path):
    monkeypatch.setenv("LESENKA_CACHE", str(tmp_path))
    monkeypatch.setattr(together.tools, "run", lambda command, folder: (folder / "other.tgz").write_bytes(b"other"))
    with pytest.raises(BuildError, match="corrupt"):
        together.script()


def test_with_no_relay_the_bundle_has_neither_the_code_nor_its_translations():
    plain, live = bundle.gather(), bundle.gather(has_relay=True)
    assert not [name for name in plain if re.search("together|relay", name)]
    assert b"Play together" in live["assets/lang/ru.po"] and b"Play together" not in plain["assets/lang/ru.po"]
    assert b'msgid "Menu"' in plain["assets/lang/ru.po"]
