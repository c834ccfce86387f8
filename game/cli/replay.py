"""Tell the story of a recorded deal, or print each of its positions as a line of JSON."""

import argparse
import json
from collections.abc import Iterator

from game.cli.files import read_record
from game.play.setup import clean_name
from game.rules.cards import Cards, cards_in, spell
from game.rules.events import move_steps, opening_steps
from game.rules.record import Record
from game.rules.scoring import winners
from game.rules.state import State
from game.text import Words, languages
from game.text.cards import card_name
from game.text.names import seat_names
from game.text.narration import narrate, read_score


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a record, or - for standard input")
    parser.add_argument("--json", action="store_true", help="one line for the opening position and one for each move")
    parser.add_argument("--lang", choices=list(languages()), default="en", help="the story's language (default: en)")


def run(args: argparse.Namespace) -> int:
    record = read_record(args.file)
    lines = map(json.dumps, map(position, record.positions())) if args.json else story(record, Words(args.lang))
    for line in lines:
        print(line)
    return 0


def position(state: State) -> dict[str, object]:
    return {
        "mover": None if state.over else state.mover + 1,
        "hands": [_spelled(hand) for hand in state.hands],
        "reserve": len(state.reserve),
        "row": [spell(card) for _, card in state.view(None).discards()],
        "threes": [{"owner": owner + 1, "cards": _spelled(cards)} for owner, cards in state.threes],
        "scores": state.scores(),
        "legal": [str(move) for move in state.legal()],
        "over": state.over,
        "winners": [seat + 1 for seat in winners(state.scores())] if state.over else [],
    }


def story(record: Record, words: Words) -> Iterator[str]:
    """With every hand and every draw shown, since a record hides nothing."""
    names = seat_names(words, [(clean_name(name), None) for name in record.names], None)
    positions = record.positions()

    def opening(watcher: int) -> tuple[str, str, Cards]:
        dealt, drawn = opening_steps(record.options, record.cards, record.dealer, watcher)
        return narrate(words, dealt, names, None), narrate(words, drawn, names, None), dealt.view.hand

    dealing, first_draw, _ = opening(positions[0].mover)
    yield dealing
    for seat, name in enumerate(names):
        yield f"{name}: {words.series(card_name(words, card) for card in cards_in(opening(seat)[2]))}."
    yield ""
    yield first_draw
    for before, move, after in zip(positions, record.moves, positions[1:], strict=False):
        for step in move_steps(before, move, after.mover):
            yield narrate(words, step, names, None)
    yield ""
    yield read_score(words, positions[-1].view(None), names, None)


def _spelled(cards: Cards) -> list[str]:
    return [spell(card) for card in cards_in(cards)]
