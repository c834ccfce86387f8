"""Gets the browser's runtime, packs the site and serves it. Nothing here is shipped to the browser."""

import sys
from pathlib import Path

PROJECT = Path(__file__).resolve().parents[2]  # holds main.py, game/ and assets/, in a checkout and in a wheel alike
PAGE = PROJECT / "assets" / "web"


class BuildError(Exception):
    """The site can't be built. The message names the cause and, where there is one, the remedy."""


def say(news: str) -> None:
    print(news, file=sys.stderr, flush=True)
