"""Installs the programs that the tests and the benchmark drive, where this machine lacks them, and starts Xvfb."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from build import chromium


def need_chromium() -> None:
    with sync_playwright() as playwright:
        if chromium.find(playwright):
            return
    if chosen := os.environ.get("LESENKA_CHROMIUM"):
        sys.exit(f"LESENKA_CHROMIUM is {chosen}, and there is no such program.")
    if _can_use_apt():
        need({"chromium": "chromium"})
    elif subprocess.call([sys.executable, "-m", "playwright", "install", "chromium"]):
        sys.exit("Can't download Chromium. Install it, or Chrome; LESENKA_CHROMIUM can give its path.")


def need(packages: dict[str, str]) -> None:
    """See that each program is on the path. `packages` gives its Debian package."""
    missing = {program: package for program, package in packages.items() if not shutil.which(program)}
    if not missing:
        return
    command = ["apt-get", "install", "--yes", "--no-install-recommends", *missing.values()]
    if not _can_use_apt():
        sys.exit(f"Please install {', '.join(missing)}. On Debian: sudo {' '.join(command)}")
    print(f"Installing {', '.join(missing.values())}", flush=True)
    subprocess.call(["apt-get", "update"])  # one unreachable source fails this, yet need not stop the install
    if subprocess.call(command, env={**os.environ, "DEBIAN_FRONTEND": "noninteractive"}):
        sys.exit(f"Can't install {', '.join(missing.values())}, for the reason above.")


@contextmanager
def virtual_screen() -> Iterator[str]:
    """An X server of our own, as a value for DISPLAY."""
    # Without -noreset it restarts whenever its last program leaves, and turns the next one away meanwhile.
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1440x900x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            if not (number := xvfb.stdout and xvfb.stdout.readline().strip()):
                raise RuntimeError("Xvfb did not start")
            yield f":{number}"
        finally:
            xvfb.terminate()


def _can_use_apt() -> bool:
    return sys.platform == "linux" and os.geteuid() == 0 and shutil.which("apt-get") is not None
