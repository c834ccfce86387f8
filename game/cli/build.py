"""Build the game for browsers: a static site, one HTML file and a zip for itch.io."""

import argparse
import re
from pathlib import Path

from game.cli import Failure
from game.web import BuildError, site


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--out", type=Path, default=Path("build/web"), metavar="DIR", help="default: %(default)s")
    parser.add_argument(
        "--base-url", type=_base_url, metavar="URL", help="where the site will be, for shared links and their preview"
    )
    parser.add_argument(
        "--relay",
        type=_relay,
        default="",
        metavar="URL",
        help="an MQTT relay, such as wss://example.org, to play together",
    )


def run(args: argparse.Namespace) -> int:
    try:
        built = site.build(args.base_url or "", args.relay)
        site.write(built, args.out)
    except (BuildError, OSError) as error:
        raise Failure(str(error)) from error
    for name, use in [("site", "for any static host"), ("lesenka.html", "one file"), ("lesenka-itch.zip", "itch.io")]:
        print(f"{args.out / name} ({use})")
    print(f"A first visit downloads {built.first_download / 1e6:.2f} MB before play, with the {built.route} runtime.")
    return 0


def _relay(text: str) -> str:
    """An empty one means none, so that a workflow can pass a variable that is not set."""
    if (url := text.strip()) and not re.fullmatch(r"wss?://[^\s/?#]+[^\s#]*", url):
        raise argparse.ArgumentTypeError(f"{text!r} is not an address like wss://example.org/mqtt")
    return url


def _base_url(text: str) -> str:
    url = text.strip().removesuffix("index.html")
    if not re.fullmatch(r"https?://[^\s/?#]+[^\s?#]*", url, re.IGNORECASE):
        raise argparse.ArgumentTypeError(f"{text!r} is not an address like https://example.org/lesenka/")
    return url.rstrip("/") + "/"
