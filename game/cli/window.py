"""Play in a desktop window."""

import argparse
import os
from typing import TYPE_CHECKING
from urllib.parse import urlencode

from game.cli import Failure
from game.cli.bot_option import add_bot_argument, named_bots, seated

if TYPE_CHECKING:
    from game.play.bots import Bots
    from game.play.snapshot import Snapshot
    from game.ui.routes import Route
    from game.ui.shell import Shell

# pygame reads these as it is imported.
_ENVIRONMENT = {
    "PYGAME_HIDE_SUPPORT_PROMPT": "1",
    "SDL_WINDOWS_DPI_SCALING": "1",  # or Windows stretches the picture on a dense screen
    "SDL_VIDEO_X11_WMCLASS": "Lesenka",  # or the task bar calls it main.py
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--open", metavar="FILE", help="open this record or challenge in the window; `lesenka FILE` is the same"
    )
    table = parser.add_argument_group("options of the window", "They mean what the page's parameters do.")
    table.add_argument("--deal", metavar="N", help="start this deal at once")
    table.add_argument("--deck", choices=("36", "52"))
    table.add_argument("--players", choices=("3", "4"))
    table.add_argument("--rules", metavar="RULE,RULE", help="house rules")
    table.add_argument("--level", help="the computer players' level")
    table.add_argument("--lang", help="the language's code")
    table.add_argument("--speed", help="relaxed, normal, fast or instant")
    add_bot_argument(parser)
    parser.set_defaults(refuse=parser.error)


def run(args: argparse.Namespace) -> int:
    for name, setting in _ENVIRONMENT.items():
        os.environ.setdefault(name, setting)
    from game.app import App
    from game.host.desktop import DesktopHost
    from game.host.desktop_window import NoDisplayError

    opened = _route_to(args.open) if args.open else None  # before any window, so that a refusal stays in the terminal
    with named_bots(args.bot) as bots:
        parameters = _parameters(args)
        if args.bot:
            parameters.pop("deal", None)  # or the window would deal it once without them
        try:
            host = DesktopHost(parameters)
        except NoDisplayError as error:
            raise Failure(f"cannot open a window: {error}; `lesenka text` plays in the terminal") from error
        app = App(host, bots=bots)
        if args.bot:
            _sit_down_with(bots, app.shell, args)
        if opened:
            app.shell.go(opened)
        host.run(app)
    return 0


def _route_to(path: str) -> "Route":
    """A record's replay, or the challenge in a saved message. The file is read once, since it may be a pipe."""
    from game.cli.challenge import read_challenge
    from game.cli.files import parse_record, read_bytes
    from game.play.links import mentions_challenge
    from game.rules.record import SIZE_LIMIT, text
    from game.ui.routes import OpenChallenge, ShowReplay

    data = read_bytes(path, SIZE_LIMIT)
    try:
        return ShowReplay(parse_record(data, path))
    except Failure:
        if not mentions_challenge(message := text.decode(data)):
            raise
    read_challenge(message)
    return OpenChallenge(message)


def _sit_down_with(bots: "Bots", shell: "Shell", args: argparse.Namespace) -> None:
    """At the unfinished game that these bots sit at, or else at a new one. The usual table stays as it is."""
    from game.play import links
    from game.text import languages
    from game.ui.routes import PlayMatch

    request = links.parse(urlencode(_parameters(args)), "", languages())
    setup = seated(bots, request.setup(shell.settings.setup), args.refuse)

    def fits(game: "Snapshot") -> bool:
        return bots.all_sit_at(game.setup) and (not request.names_a_table or game.setup.key == setup.key)

    shell.go(PlayMatch(*shell.lobby.command(setup, request.deal, fits)))


def _parameters(args: argparse.Namespace) -> dict[str, str]:
    names = ("deal", "deck", "players", "rules", "level", "lang", "speed")
    return {name: value for name in names if (value := getattr(args, name)) is not None}
