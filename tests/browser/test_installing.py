"""The game away from its checkout: installed by pip, and packed as an app."""

import re
import subprocess
import sys

import pytest

from build import app
from game.host.desktop_storage import DesktopStorage
from game.play.profile import Profile
from tests.play.playing import past_deals

# Opens the window as the command does, and closes it at its first picture. Opening a socket is an error.
WINDOW = """
import sys
sys.addaudithook(lambda event, _: event.startswith("socket.") and sys.exit(event))
import pygame, game.cli, game.host.desktop
def drawn(*_):
    print(game.__file__)
    pygame.event.post(pygame.Event(pygame.QUIT))
game.host.desktop.DesktopHost.flip = drawn
sys.exit(game.cli.main(["--deal", "7"]))
"""


@pytest.mark.parametrize("origin", ["wheel", "git"])
def test_installed_elsewhere_the_window_opens_and_the_site_runs(origin, install, tmp_path, new_page, play_deal, built):
    target, outside = install(origin, tmp_path)

    assert str(target) in subprocess.check_output([sys.executable, "-c", WINDOW], timeout=120, **outside)

    command = [next(target.glob("bin/lesenka*")), "web", "--no-open", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, **outside) as server:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
            page = new_page()
            page.goto(f"{address}?deal=7&speed=instant")
            assert play_deal(page, moves=2) == 2
        finally:
            server.terminate()


@pytest.mark.linux_desktop
def test_the_app_plays_a_deal_to_its_end_in_a_real_window(tmp_path, screen):
    saves = tmp_path / "saves"
    command = [app.make(tmp_path / "dist"), "--deal", "7", "--deck", "36", "--speed", "instant"]
    with subprocess.Popen(
        command, env=screen | {"LESENKA_DATA": str(saves), "SDL_AUDIODRIVER": "dummy"}, cwd=tmp_path
    ) as game:
        try:
            find = ["xdotool", "search", "--sync", "--onlyvisible", "--class", "Lesenka"]
            window = subprocess.check_output(find, env=screen, timeout=90).split()[0]
            subprocess.run(["xdotool", "windowfocus", window], env=screen, check=True)
            for _ in range(400):
                subprocess.run(["xdotool", "key", "h", "sleep", "0.2", "key", "Return"], env=screen, check=True)
                assert game.poll() is None
                if past_deals(Profile(DesktopStorage(saves))):
                    return
            pytest.fail("the deal does not end")
        finally:
            game.terminate()
