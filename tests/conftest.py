import os
import threading

import pytest
from hypothesis import HealthCheck, settings

from build import system
from game.rules.cards import DECKS, cards_in, cards_named, mask_of
from game.rules.moves import Three
from game.rules.options import Options
from game.rules.state import State
from game.web.server import Handler, Server

# The same examples on every run, and no failure for being on a busy machine.
settings.register_profile("steady", deadline=None, derandomize=True, suppress_health_check=[HealthCheck.too_slow])
settings.load_profile("steady")


@pytest.fixture(scope="session", autouse=True)
def _own_data_folder(tmp_path_factory):
    """Even a command that only reads a record notes its cards as seen, which must not reach the user's saves."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("LESENKA_DATA", str(tmp_path_factory.mktemp("data")))
        yield


@pytest.fixture
def serve():
    """serve({name: bytes}) starts a server of its own origin on loopback; see its `url` and `files`."""
    servers = []

    def start(files, handler=Handler):
        servers.append(server := Server(dict(files), handler=handler))
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        return server

    yield start
    for server in servers:
        server.shutdown()
        server.server_close()


@pytest.fixture
def screen(tmp_path):
    """The environment for a program that is to run on a virtual X screen, in an empty home folder."""
    with system.virtual_screen() as display:
        yield {"PATH": os.environ["PATH"], "HOME": str(tmp_path), "DISPLAY": display, "LANG": "C.UTF-8"}


@pytest.fixture(scope="session")
def table():
    """table("7h 8h Ks", row="9h") is the View of seat 0, to move. Threes are the left rival's.

    Unseen cards beyond the rivals' hands and `reserve` go to the row, from the low clubs up.
    """

    def make(hand, row="", threes=(), banks=("", "", ""), reserve=None, options=Options()):  # noqa: B008
        hand, row, banks = cards_named(hand), cards_named(row), tuple(map(cards_named, banks))
        threes = tuple(Three(1, cards_named(three)) for three in threes)
        rest = cards_in(DECKS[options.deck] & ~(hand | row | sum(banks) | sum(three.cards for three in threes)))
        hands = (hand, *(mask_of(rest.pop() for _ in range(5)) for _ in range(options.players - 1)))
        spare = 0 if reserve is None else len(rest) - reserve
        row |= mask_of(rest[:spare])
        return State(options, 2, 0, hands, tuple(rest[spare:]), row, threes, banks, False, False, False, ()).view(0)

    return make
