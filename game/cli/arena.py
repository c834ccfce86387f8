"""Play bots against each other on the same deals from every seat, and print their win rates with 95% intervals."""

import argparse
import json
import os
from collections.abc import Callable
from contextlib import closing
from math import ceil
from pathlib import Path

from tqdm import tqdm

from game.ai.levels import BOTS
from game.arena.contest import Contest, Result, Round, result_of
from game.arena.entrants import BotError
from game.arena.workers import WorkerDiedError
from game.cli import Failure
from game.rules.deals import DEAL_NUMBERS
from game.rules.options import DECK_SIZES, HOUSE_RULES, PLAYER_COUNTS, Options
from game.rules.record import RecordError, write
from game.rules.record.headers import read_house_rules
from game.rules.record.text import plain

MOST_DEALS = 1_000_000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("bots", nargs="+", metavar="BOT", help=f"{', '.join(BOTS)} or a Python file; the last fills the empty seats")
    add("--players", type=int, choices=PLAYER_COUNTS, help="default: 3, or 4 if four bots are named")
    add("--deck", type=int, choices=DECK_SIZES, default=52)
    add("--rules", type=_house_rules, default=[], help=f"classic, or some of {', '.join(HOUSE_RULES)}")
    add("--deals", type=_up_to(MOST_DEALS), default=600, metavar="N", help="in all; rounded up (default: 600)")
    add("--match", type=_up_to(100), default=1, metavar="N", help="count the wins of matches of N deals")
    add("--first-deal", type=_up_to(DEAL_NUMBERS[-1]), default=1, metavar="N", help="a deal number (default: 1)")
    add("--seed", type=int, default=0, metavar="N", help="for the bots' own dice (default: 0)")
    add("--jobs", type=_up_to(60), default=min(os.cpu_count() or 1, 60), metavar="N", help="default: one for each core")
    add("--records", type=Path, metavar="DIR", help="write the record of every deal here")
    add("--json", action="store_true", help="print the results as JSON")
    parser.set_defaults(usage_error=parser.error)


def run(args: argparse.Namespace) -> int:
    players = args.players or (4 if len(args.bots) > 3 else 3)
    if len(args.bots) > players:
        args.usage_error(f"{len(args.bots)} bots are named, but the table has {players} seats")
    count = ceil(args.deals / (players * args.match))
    if args.first_deal + count * args.match - 1 not in DEAL_NUMBERS:
        args.usage_error(f"deal numbers end at {DEAL_NUMBERS[-1]}")
    bots = (*args.bots, *args.bots[-1:] * (players - len(args.bots)))
    contest = Contest(bots, Options(args.deck, players).with_house_rules(args.rules), args.seed, args.match)
    try:
        rounds = _play(contest, count, args)
    except BotError as error:
        raise Failure(str(error)) from error
    except WorkerDiedError as error:
        raise Failure("a process that was playing deals died; --jobs 1 plays them in this one") from error
    results = [result_of(bot, rounds) for bot in dict.fromkeys(bots)]
    summary = {
        "deck": args.deck,
        "players": players,
        "rules": list(contest.options.house_rules),
        "deals": count * players * args.match,
        "match": args.match,
        "first_deal": args.first_deal,
        "seed": args.seed,
        "par": 1 / players,
        "bots": [result._asdict() for result in results],
    }
    print(json.dumps(summary) if args.json else _table(contest, count, results))
    return 0


def _play(contest: Contest, count: int, args: argparse.Namespace) -> list[Round]:
    contest.load_bots()  # here, so that a bad file is told before any process starts
    rounds, deals = [], len(contest.bots) * contest.match
    with (
        closing(contest.rounds(args.first_deal, count, min(args.jobs, count))) as played,
        tqdm(total=count * deals, unit=" deals", disable=None, leave=False) as progress,
    ):
        for games in played:
            if args.records:
                _save(games, args.records)
            rounds.append([game._replace(records=()) for game in games])
            progress.update(deals)
    return rounds


def _save(games: Round, folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for seating, game in enumerate(games, 1):
            for record in game.records:
                (folder / f"deal-{record.number}-{seating}.txt").write_bytes(write(record).encode())
    except OSError as error:
        raise Failure(f"cannot write records to {plain(str(folder))}: {error.strerror or error}") from error


def _table(contest: Contest, count: int, results: list[Result]) -> str:
    options = contest.options
    games = f"{count * options.players:,} " + (f"matches of {contest.match} deals" if contest.match > 1 else "deals")
    rules = ", ".join(options.house_rules) or "classic"
    width = max(len(plain(result.bot)) for result in results)
    lines = [
        f"{games}; {options.deck} cards, {options.players} players, {rules}; par is {1 / options.players:.1%}",
        f"{'bot':{width}}  seats    wins    95% interval  points  thinking",
    ]
    for bot, seats, rate, low, high, points, seconds in results:
        interval = f"{low:.1%} to {high:.1%}"
        lines.append(
            f"{plain(bot):{width}}  {seats:5}  {rate:6.1%}  {interval:>14}  {points:6.1f}  {seconds * 1000:5.0f} ms"
        )
    return "\n".join(lines)


def _up_to(most: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not 1 <= int(text) <= most:
            raise argparse.ArgumentTypeError(f"must be from 1 to {most}")
        return int(text)

    return number


def _house_rules(text: str) -> list[str]:
    try:
        return read_house_rules(text, 0)
    except RecordError as error:
        raise argparse.ArgumentTypeError(f"must be classic, or some of {', '.join(HOUSE_RULES)}") from error
