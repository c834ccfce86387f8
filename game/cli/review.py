"""Grade one seat's moves in a recorded deal. Each is judged on what that seat had seen by then."""

import argparse
import json
from collections.abc import Iterator

from tqdm import tqdm

from game.cli import Failure
from game.cli.files import name_of, read_record
from game.play.review import Review, Verdict
from game.rules.options import PLAYER_COUNTS
from game.text import Words, languages
from game.text.reasons import reason_text
from game.text.review import agreement_text, cost_text, headline, moves_text, verdict_title
from game.text.strategy import lesson_text


def add_arguments(parser: argparse.ArgumentParser) -> None:
    seats = range(1, max(PLAYER_COUNTS) + 1)
    parser.add_argument("file", metavar="FILE", help="a record, or - for standard input")
    parser.add_argument("--seat", type=int, choices=seats, required=True, metavar="N", help="whose moves, from 1")
    parser.add_argument("--json", action="store_true", help="one object, with an entry for each move of the seat")
    parser.add_argument("--lang", choices=list(languages()), default="en", help="the reasons' language (default: en)")


def run(args: argparse.Namespace) -> int:
    record, words = read_record(args.file), Words(args.lang)
    if args.seat > record.options.players:
        raise Failure(f"{name_of(args.file)}: the deal has {record.options.players} seats, so no seat {args.seat}")
    review = Review(record, args.seat - 1)
    with tqdm(total=len(record.moves), unit=" moves", disable=None, leave=False, delay=1) as bar:
        while review.step():
            bar.update(round(review.progress * len(record.moves)) - bar.n)
    print(json.dumps(_document(words, review), ensure_ascii=False) if args.json else "\n".join(_lines(words, review)))
    return 0


def _document(words: Words, review: Review) -> dict[str, object]:
    moves = [
        {
            "index": verdict.number,
            "played": str(verdict.played),
            "best": str(verdict.best),
            "loss": verdict.loss,
            "grade": verdict.grade,
            "reason": " ".join(reason_text(words, *it) for it in (verdict.fault(), verdict.reason()) if it),
        }
        for verdict in review.verdicts
    ]
    swings = {"luck": review.luck, "mistakes": review.mistakes, "rivals": review.rivals}
    figures = {name: round(swing, 3) + 0.0 for name, swing in swings.items()}
    choices = {"choices": len(review.choices), "agreed": review.agreed, "habits": review.habits}
    return {"seat": review.seat + 1, "accuracy": review.accuracy, **figures, **choices, "moves": moves}


def _lines(words: Words, review: Review) -> Iterator[str]:
    blamed = [verdict for verdict in review.verdicts if verdict.is_blamed]
    yield headline(words, len(review.verdicts), len(blamed), -review.mistakes)
    if review.choices:
        accuracy = words("Accuracy: {n} of 100.", n=review.accuracy)
        yield f"{accuracy} {agreement_text(words, review.agreed, len(review.choices))}"
    for verdict in blamed:
        yield from ["", *_told(words, verdict)]
    for lesson in review.habits:
        text = lesson_text(words, lesson)
        yield from ["", f"{text.title}. {text.habit}", text.advice]


def _told(words: Words, verdict: Verdict) -> list[str]:
    played, better = moves_text(words, verdict.view, verdict.played, verdict.best, verdict.then_ends)
    fault = verdict.fault()
    return [
        f"{verdict_title(words, verdict.turn, verdict.grade)}. {cost_text(words, verdict.chance, verdict.loss)}",
        f"{played} {reason_text(words, *fault)}" if fault else played,
        f"{better} {reason_text(words, *verdict.reason())}",
    ]
