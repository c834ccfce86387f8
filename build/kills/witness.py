"""Runs inside the game, on the desktop or in the page: plays at random and tells what happens, unaided by any save.

It tells `made` as soon as a move is applied, `shown` after each frame, and `resumed` once, before the first frame.
"""

import json
from collections.abc import Callable
from random import Random
from typing import Any

from game.play.match import Match
from game.play.setup import Setup
from game.ui.kit.intents import Press


def watch(app: Any, frame: Callable[[float], bool], tell: Callable[[str], object]) -> Callable[[float], bool]:
    """Takes the App and what runs its frame, and gives the one to call in its place."""
    dice, play = Random(), Match.play
    last = ""

    def say(what: str, match: Match | None) -> None:
        nonlocal last
        at = match and [match.deal_id, [str(move) for move in match.record().moves], match.over, match.match_over]
        if (line := json.dumps([what, at])) != last:
            tell(last := line)

    def on_table() -> Match | None:
        return next((screen.match for screen in app.shell.stack if hasattr(screen, "match")), None)

    def told_play(match: Match, *arguments: Any) -> Any:
        steps = play(match, *arguments)
        say("made", match)
        return steps

    def next_frame(now: float) -> bool:
        app.shell.redraw()
        offered = [control.id for control in app.shell.page().controls if not control.dimmed]
        for wanted in ("again", "move-", "card-", "play"):
            if choices := [name for name in offered if name.startswith(wanted)]:
                app.handle(Press(dice.choice(choices)))
                break
        frame(now)
        say("shown", on_table())
        return True

    Match.play = told_play  # type: ignore[method-assign, assignment]
    say("resumed", on_table())
    # Rounds, so that a stop may also fall between two deals of a match and at its end.
    app.shell.change(setup=Setup(match="round"), speed="instant", sound=False, tutorial_offered=True)
    return next_frame


def open_window() -> None:
    """The `lesenka` command, watched. Only the desktop calls this."""
    from game.cli import main
    from game.host.desktop import DesktopHost

    run = DesktopHost.run

    def run_watched(self: DesktopHost, game: Any) -> None:
        game.frame = watch(game, game.frame, lambda line: print(line, flush=True))
        run(self, game)

    DesktopHost.run = run_watched  # type: ignore[method-assign]
    main([])
