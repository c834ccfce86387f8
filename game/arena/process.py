"""A bot at a person's table. It has a process of its own, so that nothing it does can hold up or end the game."""

import faulthandler
import os
import signal
import sys
from multiprocessing import current_process, get_context
from pathlib import Path
from time import monotonic
from typing import Any

from game.play.bots import BotTrouble
from game.rules.moves import Move
from game.rules.view import View

from .entrants import BotError, ask
from .workers import follow_parent, handling

SECONDS = 10  # for a move, and for the first one with the loading of the file
_POLL = 0.002  # waiting spares the processor, which the bot needs


class BotProcess:
    def __init__(self, path: str, seconds: float = SECONDS) -> None:
        context, self._seconds = get_context("spawn"), seconds  # a fork would carry the hidden cards along
        self._asked: View | None = None
        self._deadline = 0.0
        try:
            self._pipe, theirs = context.Pipe()
            self._process = context.Process(target=_serve, args=(path, theirs, seconds), daemon=True)
            with theirs, handling(signal.SIGINT, signal.SIG_IGN):
                self._process.start()
        except OSError as error:
            raise BotTrouble("load", error.strerror or str(error)) from error

    def answer(self, view: View) -> Move | None:
        try:
            if self._asked is None:
                self._asked, self._deadline = view, monotonic() + self._seconds
                self._pipe.send(view)
            reply = self._pipe.recv() if self._pipe.poll(_POLL) else None
        except (EOFError, OSError) as error:
            if monotonic() < self._deadline:
                raise BotTrouble("died") from error
            reply = None
        if reply is None:
            if monotonic() >= self._deadline:
                raise BotTrouble("slow", f"{self._seconds:g}")
            return None
        if isinstance(reply, BotTrouble):
            raise reply
        asked, self._asked = self._asked, None
        return view.legal()[int(reply)] if asked == view else None  # an undo has overtaken the question

    def stop(self) -> None:
        self._process.kill()
        self._process.join()
        self._pipe.close()


def _serve(path: str, pipe: Any, seconds: float) -> None:
    follow_parent()
    current_process().daemon = False  # or the bot could start no process of its own
    sys.stdout = sys.stderr
    sys.argv = [path]  # the game's own may name the deal
    with Path(os.devnull).open("wb") as nowhere:
        try:
            while True:
                view = pipe.recv()
                # Nobody looks at the clock once the player has left the table, and a hung bot would run on.
                faulthandler.dump_traceback_later(seconds + 1, file=nowhere, exit=True)
                try:
                    pipe.send(view.legal().index(ask(path, view, 0, None)))
                except BotError as error:
                    pipe.send(BotTrouble(error.kind, error.detail))
                faulthandler.cancel_dump_traceback_later()
        except (EOFError, OSError):
            pass  # the game has ended
