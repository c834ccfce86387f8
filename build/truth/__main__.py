"""Check that the coach's reasons are true of what can still happen, at every table and under every house rule."""

import argparse
import sys
from collections import Counter

from tqdm import tqdm

from game.ai.levels import BOTS
from game.text import Words
from game.text.reasons import reason_text

from .deals import claims, table_of


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m build.truth", description=__doc__)
    parser.add_argument("--deals", type=int, default=3000)
    parser.add_argument("--first-deal", type=int, default=1)
    parser.add_argument("--level", choices=BOTS, default="master", help="whose moves are explained")
    args = parser.parse_args()
    kinds, false = Counter[str](), 0
    for number in tqdm(range(args.first_deal, args.first_deal + args.deals), unit=" deals", disable=None, leave=False):
        for view, move, reason, is_true in claims(number, table_of(number), args.level):
            kinds[reason.kind] += 1
            if not is_true:
                false += 1
                where = f"Deal {number}, move {len(view.history) + 1}"
                print(f"{where}, {move}: {reason_text(Words(), *reason)}", flush=True)
    print(", ".join(f"{kind} {count:,}" for kind, count in kinds.most_common()))
    print(f"{false} of {kinds.total():,} reasons in {args.deals:,} deals are false.")
    return int(false > 0)


if __name__ == "__main__":
    sys.exit(main())
