"""Finds and starts the Chromium that the browser tests and the benchmark drive."""

import os
import shutil
from pathlib import Path

from playwright.sync_api import Browser, Playwright

NAMES = [
    "chromium",
    "google-chrome",
    "chromium-browser",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    r"C:\Program Files (x86)\Microsoft\Edge\Application\msedge.exe",
]
# Whatever a page asks for, nothing leaves this machine.
LOOPBACK_ONLY = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"


def find(playwright: Playwright) -> str | None:
    """The browser named by LESENKA_CHROMIUM, else the system's, else the one that Playwright has downloaded."""
    if chosen := os.environ.get("LESENKA_CHROMIUM"):
        return shutil.which(chosen)
    own = playwright.chromium.executable_path
    return next(filter(None, map(shutil.which, NAMES)), own if Path(own).exists() else None)


def launch(playwright: Playwright) -> Browser:
    path = find(playwright)
    if path is None:
        raise FileNotFoundError("no Chromium: run `python3 build/run.py test`, or set LESENKA_CHROMIUM to its path")
    return playwright.chromium.launch(executable_path=path, args=[LOOPBACK_ONLY, "--disable-quic"])
