"""Measure what ignoring each lesson costs, find a position for each, and rewrite assets/strategy.txt."""

import argparse

from game.play.strategy import FILE, LESSON_IDS
from game.rules.record.packed import pack

from .costs import costs
from .positions import position_for

NO_LESSONS = ("time-the-end",)  # advice that sounds good, and is worth too little
OVERDONE = ("park-second", "park-for-dead", "park-always")  # ways to take parking too far


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m build.strategy", description=__doc__)
    parser.add_argument("--deals", type=int, default=3000, help="for each bot")
    measured = costs([*LESSON_IDS, *NO_LESSONS, *OVERDONE], parser.parse_args().deals)
    print("| Advice | Heeding it | Ignoring it | Cost, in points |\n|---|---|---|---|")
    for advice, (heeding, ignoring, margin) in measured.items():
        print(f"| {advice} | {heeding:.1%} | {ignoring:.1%} | {100 * (heeding - ignoring):.1f} ± {100 * margin:.1f} |")
    lines = []
    for lesson in LESSON_IDS:
        record, right = position_for(lesson)
        rates = (f"{rate:.3f}" for rate in measured[lesson][:2])
        lines.append(", ".join([lesson, *rates, pack(record), *map(str, right)]) + "\n")
    FILE.write_text("".join(lines), encoding="ascii", newline="\n")


if __name__ == "__main__":
    main()
