"""Sets up what a task needs, then runs it: python3 build/run.py TASK [ARGUMENTS]

  web      play in a browser; takes the options of `lesenka web`
  build    write the site, the single file and the itch.io zip; takes the options of `lesenka build`
  test     all checks and tests; --all adds Firefox, WebKit and the packaged app; other arguments go to pytest
  bench    measure speed and memory, each beside its baseline
  app      make a double-clickable app for this system
  release  write the files of a release into dist/release

Any other program in build/ runs by its name: {others}.
This file needs only Python. Everything else goes into .venv.
"""

import hashlib
import io
import os
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
DESCRIBED = ("run", "web", "test", "bench", "app", "release")


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 - the one file that an older Python may be asked to run
        sys.exit(f"Lesenka needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    task, *rest = arguments or ["--help"]
    if task in ("web", "build"):
        install(["together"] if "--together" in rest else [])
        return python("-c", "import sys, game.cli; sys.exit(game.cli.main())", task, *rest)
    if task in programs():
        install(["dev", task.split(".")[0]])
        return python("-m", f"build.{task}", *rest)
    usage = (__doc__ or "").format(others=", ".join(name for name in programs() if name not in DESCRIBED))
    if task in ("-h", "--help"):
        print(usage)
        return 0
    print(f"There is no task {task!r}.\n\n{usage}", file=sys.stderr)
    return 2


def programs() -> list[str]:
    """What in build/ can be run: each package with a __main__.py, and each module that ends by running itself."""
    found = []
    for file in (ROOT / "build").rglob("*.py"):
        parts = file.relative_to(ROOT / "build").with_suffix("").parts
        if file.stem == "__main__":
            found.append(".".join(parts[:-1]))
        elif parts != ("run",) and '\nif __name__ == "__main__":' in file.read_text("utf-8"):
            found.append(".".join(parts))
    return sorted(found)


def install(extras: list[str]) -> None:
    """Bring .venv up to date, with those of `extras` that pyproject.toml has."""
    import tomllib

    settings = (ROOT / "pyproject.toml").read_text("utf-8")
    extras = [name for name in extras if name in tomllib.loads(settings)["project"]["optional-dependencies"]]
    stamp = VENV / "-".join(["installed", *extras])
    wanted = hashlib.sha256(f"{ROOT}{settings}".encode()).hexdigest()
    if PYTHON.exists() and stamp.exists() and stamp.read_text("utf-8") == wanted:
        return
    if not (PYTHON.exists() and any(PYTHON.parent.glob("pip*"))):
        print(f"Making a virtual environment in {VENV}", flush=True)
        if subprocess.call([sys.executable, "-m", "venv", "--clear", str(VENV)]):
            sys.exit("Can't make a virtual environment. On Debian and Ubuntu, install the package python3-venv.")
    print("Installing Lesenka and what it needs", flush=True)
    if python("-m", "pip", "install", "--editable", f".[{','.join(extras)}]" if extras else "."):
        sys.exit("pip failed, for the reason above. Run the same command again once that is mended.")
    stamp.write_text(wanted, "utf-8")


def python(*arguments: str) -> int:
    with subprocess.Popen([str(PYTHON), *arguments], cwd=ROOT) as process:
        signal.signal(signal.SIGTERM, lambda *_: process.terminate())
        while True:
            try:
                return process.wait()
            except KeyboardInterrupt:  # the task has had the same Ctrl+C, and is tidying up
                pass


if __name__ == "__main__":
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # on Windows a pipe may lack the letters of this folder's name
    sys.exit(main(sys.argv[1:]))
