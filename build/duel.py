"""The master against the master of an earlier commit, in the arena. Other arguments go to `lesenka arena`."""

import argparse
import io
import subprocess
import sys
import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory

from game import cli
from game.web import PROJECT

# The earlier game/ai lies beside this bot as `earlier_ai`, and plays by today's game.rules.
BOT = """
from pathlib import Path

from earlier_ai import weights

weights.FOLDER = Path(weights.__file__).parent / "assets"

from earlier_ai import levels


def choose(view):
    return levels.choose("master", view, 0)
"""


def unpack(commit: str, folder: Path) -> None:
    for path, target in (("game/ai", "earlier_ai"), ("assets/ai", "earlier_ai/assets")):
        command = ["git", "archive", "--format=zip", "--end-of-options", f"{commit}:{path}"]
        archive = subprocess.run(command, cwd=PROJECT, stdout=subprocess.PIPE, check=False)
        if archive.returncode:
            sys.exit(f"Git has no {path} at {commit!r}.")
        zipfile.ZipFile(io.BytesIO(archive.stdout)).extractall(folder / target)
    (folder / "earlier.py").write_text(BOT, "utf-8")


def main() -> int:
    parser = argparse.ArgumentParser(prog="build/run.py duel", description=__doc__)
    parser.add_argument("commit", help="such as 2ed271e, the first release")
    args, for_the_arena = parser.parse_known_args()
    with TemporaryDirectory() as folder:
        unpack(args.commit, Path(folder))
        return cli.main(["arena", "master", str(Path(folder, "earlier.py")), *for_the_arena])


if __name__ == "__main__":
    sys.exit(main())
