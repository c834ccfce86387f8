"""A player's own bots in the terminal, and what to do when one has no move."""

from game.play.bots import Bots, BotTrouble
from game.play.match import Match
from game.play.seats import Seat
from game.text import Words
from game.text.bot_trouble import stand_in_label, trouble_text

from .commands import NotUnderstood, read_command
from .console import Console, Quit


def seats_with_bots(console: Console, words: Words, match: Match, bots: Bots) -> list[Seat]:
    def complain(seat: int, trouble: BotTrouble) -> None:
        name, level, _ = match.setup.players[seat]
        known = bots.paths.get(name)
        console.say(trouble_text(words, name, trouble.kind, trouble.detail), f"1. {stand_in_label(words, level or '')}")
        console.say(f"2. {words('Load it again')}" if known else "")
        while True:
            line = console.ask(words("Type a number, the path of the bot's file, or quit:")) or ""
            if line == "1":
                return bots.stand_in(match, seat)
            if _is_quit(words, line):
                raise Quit
            try:
                if line:
                    bots.add(known if known and line == "2" else line, name)
                    return None
            except BotTrouble as again:
                console.say(trouble_text(words, name, again.kind, again.detail))

    return bots.seats(match, complain)


def _is_quit(words: Words, line: str) -> bool:
    try:
        command = read_command(words, line) if line else None
    except NotUnderstood:
        return False
    return bool(command and command[0] == "quit")
