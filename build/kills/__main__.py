import argparse
import tempfile
from pathlib import Path

from build import kills
from build.bench import lab

from .stops import kill_window, reload_page

parser = argparse.ArgumentParser(prog="build/run.py kills", description=kills.__doc__)
parser.add_argument("--only", choices=("desktop", "page"))
parser.add_argument("--times", type=int, default=200)
parser.add_argument("--seed", type=int, default=1)
args = parser.parse_args()

if args.only != "page":
    with tempfile.TemporaryDirectory() as scratch:
        print(f"{args.times} kills: {dict(kill_window(args.times, Path(scratch) / 'data', args.seed))}", flush=True)
if args.only != "desktop":
    with lab.open_lab() as bench, bench.page("empty.html", (640, 480, 1)) as page:
        print(f"{args.times} reloads: {dict(reload_page(args.times, page, bench.url, args.seed))}")
