import os
import threading

import pytest
from hypothesis import HealthCheck, settings

from build import system
from game.web.server import Handler, Server

# The same examples on every run, and no failure for being on a busy machine.
settings.register_profile("steady", deadline=None, derandomize=True, suppress_health_check=[HealthCheck.too_slow])
settings.load_profile("steady")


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
