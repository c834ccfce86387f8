import argparse
from pathlib import Path

from build import app
from game.web import PROJECT

parser = argparse.ArgumentParser(prog="build/run.py app", description=app.__doc__)
parser.add_argument("--out", type=Path, default=PROJECT / "dist", metavar="DIR", help="default: dist")
arguments = parser.parse_args()
print("Packing the app, which takes about half a minute", flush=True)
print(app.make(arguments.out))
