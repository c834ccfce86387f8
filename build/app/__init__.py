"""Makes a double-clickable Lesenka for this system with PyInstaller. It holds Python, and never uses the network."""

import subprocess
import sys
import tempfile
from pathlib import Path

from game.web import PROJECT

PROGRAM = {"darwin": "Lesenka.app/Contents/MacOS/Lesenka", "win32": "Lesenka/Lesenka.exe"}.get(
    sys.platform, "Lesenka/Lesenka"
)


def make(out: Path) -> Path:
    """Write the app into `out`, and return what to double-click."""
    with tempfile.TemporaryDirectory(prefix="lesenka-", ignore_cleanup_errors=True) as work:
        options = ["--noconfirm", "--log-level=WARN", f"--workpath={work}", f"--distpath={out.absolute()}"]
        recipe = Path(__file__).with_name("Lesenka.spec")
        subprocess.run([sys.executable, "-m", "PyInstaller", *options, recipe], cwd=PROJECT, check=True)
    return out / ("Lesenka.app" if sys.platform == "darwin" else PROGRAM)
