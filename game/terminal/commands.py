"""What a player can type: commands, and moves by number, by their cards or as a record writes them."""

import re
from typing import NamedTuple

from game.rules.cards import mask_of
from game.rules.moves import Move
from game.rules.record import RecordError
from game.rules.record.spelling import read_cards, read_move, refuse_repeats
from game.rules.record.text import quoted
from game.rules.refusals import refusal
from game.rules.view import View
from game.text import Words
from game.text.narration import error_text, refusal_text

_SHORTEST = 3  # letters of a command; two could be a card
_VERBS = ("meld", "take", "discard", "end")


class Command(NamedTuple):
    word: str  # in the player's language; its form `also` is a second word that is understood
    purpose: str


class NotUnderstood(Exception):
    """Its text tells the player, in their language, why nothing happened."""


def commands(words: Words) -> dict[str, Command]:
    """By their English words, which work in every language."""
    return {
        "moves": Command(words.noun("command", "moves"), words("list your moves again")),
        "hand": Command(words.noun("command", "hand"), words("read your cards")),
        "row": Command(words.noun("command", "row"), words("read the row and the size of the reserve")),
        "threes": Command(words.noun("command", "threes"), words("read the open threes")),
        "score": Command(words.noun("command", "score"), words("read the score")),
        "table": Command(
            words.noun("command", "table"), words("draw the table in a few lines before each move, or stop")
        ),
        "again": Command(words.noun("command", "again"), words("repeat what has happened since your last move")),
        "hint": Command(words.noun("command", "hint"), words("suggest a move; the deal then counts as assisted")),
        "rank": Command(words.noun("command", "rank"), words("rank all your moves; this counts as a hint")),
        "undo": Command(words.noun("command", "undo"), words("go back to your last choice")),
        "finish": Command(words.noun("command", "finish"), words("end a deal in which nobody can score any more")),
        "rules": Command(words.noun("command", "rules"), words("read the rules, or with a number just that rule")),
        "help": Command(words.noun("command", "help"), words("list the commands")),
        "quit": Command(words.noun("command", "quit"), words("leave; the game is saved after every move")),
    }


def help_lines(words: Words) -> list[str]:
    return [
        words("To move, type the move's number, or its cards: Qs, or 7h 8h 9h. The suits are c, d, h and s."),
        words("The first three letters of a command are enough."),
        *(f"{word}: {purpose}." for word, purpose in commands(words).values()),
    ]


def read_command(words: Words, line: str) -> tuple[str, str] | None:
    """A command's English word, and what follows it."""
    typed, _, rest = _folded(line).partition(" ")
    if typed == "?":
        return "help", rest
    typed = typed.rstrip(".!?")
    known = commands(words)
    spellings = [(_folded(text), name) for name, (word, _) in known.items() for text in (word, f"{word:also}")]
    spellings += [(name, name) for name in known]
    found = next((name for word, name in spellings if len(typed) >= _SHORTEST and word.startswith(typed)), None)
    return (found, rest) if found else None


def _folded(text: str) -> str:
    return text.casefold().replace("ё", "е")  # most Russians type е for both


def read_choice(words: Words, line: str, view: View) -> Move:
    """The legal move that a line means."""
    legal = view.legal()
    if number := re.fullmatch(r"([0-9]+)[.)]?", line):
        if 1 <= int(number[1]) <= len(legal):
            return legal[int(number[1]) - 1]
        raise NotUnderstood(words("There is no such move. The last one is number {last}.", last=len(legal)))
    try:
        meant = _meanings(words, line, view)
    except RecordError as error:
        raise NotUnderstood(error_text(words, error)) from error
    allowed = [move for move in legal if move in meant]
    if len(allowed) > 1:
        numbers = words.series(str(legal.index(move) + 1) for move in allowed)
        raise NotUnderstood(words("That fits moves {numbers}. Type the number.", numbers=numbers))
    if not allowed and (why := refusal(view, meant[0])):
        raise NotUnderstood(refusal_text(words, why))
    return allowed[0]


def _meanings(words: Words, line: str, view: View) -> list[Move]:
    """The moves that a line could mean, legal or not, the likeliest first."""
    verb, _, rest = line.lower().partition(" ")
    short_take = verb == "take" and rest and "with" not in rest and view.threes
    if verb.rstrip(".,;:") in _VERBS and not short_take:
        return [read_move(line, 0)]
    if not short_take and (re.match(r"[^\W\d]{3}", line) or not re.search(r"\w", line)):
        unknown = words("“{text}” is neither a move nor a command. Type help for a list.", text=quoted(line))
        raise NotUnderstood(unknown)
    named = read_cards(rest if short_take else line, 0)
    refuse_repeats(named, [], 0)
    cards = mask_of(named)
    # The three's own cards may be typed along with what is added.
    takes = [Move("take", cards & ~three if cards & three == three else cards, three) for _, three in view.threes]
    return takes if short_take else [Move("discard" if len(named) == 1 else "meld", cards), *takes]
