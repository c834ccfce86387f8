"""Runs the outside programs that a build needs, and turns their failures into one clear message."""

import os
import subprocess
from collections.abc import Sequence
from pathlib import Path

from game.web import BuildError


def run(
    command: Sequence[str | Path], folder: Path | None = None, first_on_path: Path | None = None, check: bool = True
) -> str:
    """Run a program quietly and return what it printed."""
    environment = {**os.environ, "PYTHONUTF8": "1"}
    if first_on_path:
        environment["PATH"] = f"{first_on_path}{os.pathsep}{environment.get('PATH', '')}"
    name = Path(command[0]).name
    try:
        done = subprocess.run(
            command, cwd=folder, env=environment, capture_output=True, encoding="utf-8", errors="replace", check=False
        )
    except OSError as error:
        raise BuildError(f"can't run {name}: {error.strerror}") from error
    if check and done.returncode:
        last_words = " / ".join((done.stderr or done.stdout).strip().splitlines()[-6:])
        raise BuildError(f"{name} failed with status {done.returncode}: {last_words}")
    return done.stdout
