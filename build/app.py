"""Makes a double-clickable Lesenka for this system with PyInstaller. It holds Python, and never uses the network."""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from game.text.faces import FACES, packaged_font
from game.web import PAGE, PROJECT, page

# The window alone: the other commands need a terminal.
LAUNCHER = """
import argparse
from game.cli import window

parser = argparse.ArgumentParser(prog="Lesenka")
window.add_arguments(parser)
raise SystemExit(window.run(parser.parse_args()))
"""
# pygame imports these where it finds them.
LEFT_OUT = ["numpy", "pkg_resources", "setuptools", "tkinter"]


def make(out: Path) -> Path:
    """Write the app into `out`, and return what to double-click."""
    with tempfile.TemporaryDirectory(prefix="lesenka-") as scratch:
        work = Path(scratch)
        (work / "launcher.py").write_text(LAUNCHER, "utf-8")
        assets = work / "assets"
        shutil.copytree(PROJECT / "assets", assets)
        (assets / "fonts").mkdir()
        for face in FACES:
            shutil.copy(packaged_font(face), assets / "fonts" / f"{face}.ttf")
        (assets / "licences.txt").write_text(page.licences(), "utf-8")
        options = ["--name=Lesenka", "--windowed", "--noconfirm", "--log-level=WARN", f"--paths={PROJECT}"]
        options += [f"--distpath={out.absolute()}", f"--add-data={assets}{os.pathsep}assets"]
        options += [f"--exclude-module={module}" for module in LEFT_OUT]
        if sys.platform != "linux":  # there, a program's file has no icon
            options.append(f"--icon={PAGE / 'icon-512.png'}")
        subprocess.run([sys.executable, "-m", "PyInstaller", *options, "launcher.py"], cwd=work, check=True)
    return out / {"darwin": "Lesenka.app", "win32": "Lesenka/Lesenka.exe"}.get(sys.platform, "Lesenka/Lesenka")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="build/run.py app", description=__doc__)
    parser.add_argument("--out", type=Path, default=PROJECT / "dist", metavar="DIR", help="default: dist")
    arguments = parser.parse_args()
    print("Packing the app, which takes about half a minute", flush=True)
    print(make(arguments.out))
