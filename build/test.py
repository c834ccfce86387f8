"""Runs every check, then the tests. Arguments other than --all and --quick go to pytest."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from build import system
from game.web import BuildError, runtime

CHECKS = [["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["lint-imports"]]
FOR_ALL = {
    "firefox-esr": "firefox-esr",
    "WebKitWebDriver": "webkit2gtk-driver",
    "Xvfb": "xvfb",
    "xdotool": "xdotool",
    "objdump": "binutils",
}
NEEDS_RUNTIME = ["tests/browser", "tests/release", "tests/web", "tests/ai/test_in_pyodide.py"]
WORKERS = min(os.cpu_count() or 1, 4)  # each may run a browser


def main(arguments: list[str]) -> int:
    everything, quick = "--all" in arguments, "--quick" in arguments
    if not quick:
        _install(everything)
    failed = [" ".join(check) for check in CHECKS if _run(check)]
    chosen = [] if everything else ["-m", "not linux_desktop"]
    chosen += [f"--ignore={path}" for path in NEEDS_RUNTIME if quick]
    rest = [word for word in arguments if word not in {"--all", "--quick"}]
    status = _run(["pytest", "-q", "-n", str(WORKERS), *chosen, *rest])
    if failed:
        print(f"Besides the tests, these checks failed: {', '.join(failed)}", file=sys.stderr)
    return status or int(bool(failed))


def _install(everything: bool) -> None:
    system.need_chromium()
    system.need({"npm": "npm", "git": "git", "mosquitto": "mosquitto", **(FOR_ALL if everything else {})})
    try:
        runtime.find()  # here, where its progress shows, rather than inside the first browser test
    except BuildError as error:
        sys.exit(str(error))


def _run(command: list[str]) -> int:
    print(f"\n$ {' '.join(command)}", flush=True)
    program = shutil.which(command[0], path=Path(sys.executable).parent) or command[0]
    # On Windows a pipe's usual encoding lacks both Russian and the signs that these programs draw with.
    return subprocess.call([program, *command[1:]], env={"PYTHONIOENCODING": "utf-8", **os.environ})


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
