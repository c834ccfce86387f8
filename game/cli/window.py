"""Play in a desktop window."""

import argparse
import os

from game.cli import Failure

# pygame reads these as it is imported.
_ENVIRONMENT = {
    "PYGAME_HIDE_SUPPORT_PROMPT": "1",
    "SDL_WINDOWS_DPI_SCALING": "1",  # or Windows stretches the picture on a dense screen
    "SDL_VIDEO_X11_WMCLASS": "Lesenka",  # or the task bar calls it main.py
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--open", metavar="FILE", help="replay this record in the window; `lesenka FILE` is the same")
    table = parser.add_argument_group("options of the window", "They mean what the page's parameters do.")
    table.add_argument("--deal", metavar="N", help="start this deal at once")
    table.add_argument("--deck", choices=("36", "52"))
    table.add_argument("--players", choices=("3", "4"))
    table.add_argument("--rules", metavar="RULE,RULE", help="house rules")
    table.add_argument("--level", help="the computer players' level")
    table.add_argument("--lang", help="the language's code")
    table.add_argument("--speed", help="relaxed, normal, fast or instant")


def run(args: argparse.Namespace) -> int:
    for name, setting in _ENVIRONMENT.items():
        os.environ.setdefault(name, setting)
    from game.app import App
    from game.host.desktop import DesktopHost
    from game.host.desktop_window import NoDisplayError

    record = None
    if args.open:
        from game.cli.files import read_record

        record = read_record(args.open)  # before any window, so that a refusal stays in the terminal
    names = ("deal", "deck", "players", "rules", "level", "lang", "speed")
    try:
        host = DesktopHost({name: value for name in names if (value := getattr(args, name)) is not None})
    except NoDisplayError as error:
        raise Failure(f"cannot open a window: {error}; `lesenka text` plays in the terminal") from error
    app = App(host)
    if record:
        from game.ui.routes import ShowReplay

        app.shell.go(ShowReplay(record))
    host.run(app)
    return 0
