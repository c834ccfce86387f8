"""What is said of a player's own bot."""

from game.rules.record.text import plain

from .names import level_name
from .words import Words

_DETAIL_LIMIT = 200


def trouble_text(words: Words, name: str, kind: str, detail: str) -> str:
    """`detail` is Python's own message, a path or a move, and stays as it is."""
    detail = plain(detail[: _DETAIL_LIMIT + 1])
    detail = detail if len(detail) <= _DETAIL_LIMIT else f"{detail[:_DETAIL_LIMIT]}…"
    return {
        "unnamed": words("{name} is a bot, and the game runs its file only if you name it.", name=name),
        "unable": words("{name} is a bot, and bots play only on the desktop and in the terminal.", name=name),
        "missing": words("There is no such file: {path}", path=detail),
        "load": words("{name} could not be loaded: {cause}", name=name, cause=detail),
        "no-choose": words("{name} has no function choose(view).", name=name),
        "crashed": words("{name} has crashed: {cause}", name=name, cause=detail),
        "no-move": words("{name} returned {answer}, which is not one of view.legal().", name=name, answer=detail),
        "illegal": words("{name} tried a move that the rules forbid: {move}.", name=name, move=detail),
        "slow": words("{name} made no move in {seconds} s, and was stopped.", name=name, seconds=detail),
        "died": words("{name} has quit without a move.", name=name),
    }[kind]


def stand_in_label(words: Words, level: str) -> str:
    return words("{level} takes over", level=level_name(words, level))
