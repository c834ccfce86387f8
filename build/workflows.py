"""Checks .github/workflows with actionlint, which comes from conda-forge unless it is on the path."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from game.web import PROJECT, BuildError, cache, source


def main() -> int:
    try:
        program = shutil.which("actionlint") or cache.entry("tests/actionlint", _fetch) / "actionlint"
    except BuildError as error:
        sys.exit(f"Can't install actionlint: {error}")
    files = sorted((PROJECT / ".github" / "workflows").glob("*.yml"))
    status = subprocess.call([program, *files], cwd=PROJECT)
    print(f"actionlint {'failed' if status else 'passed'}: {', '.join(file.name for file in files)}")
    return status


def _fetch(folder: Path) -> None:
    with tempfile.TemporaryDirectory(prefix="lesenka-") as scratch:
        source.conda_install(prefix := Path(scratch, "prefix"), ["actionlint"])
        shutil.copy(prefix / "bin" / "actionlint", folder)


if __name__ == "__main__":
    sys.exit(main())
