"""The `lesenka` command. Each subcommand is a module here with `add_arguments(parser)` and `run(args)`."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from game import __version__

# A subcommand's module is imported only when it runs, so that the window opens without waiting for the others.
COMMANDS = {
    "web": ("web", "play in a browser: build the site if needed and serve it on this computer"),
    "text": ("text", "play in the terminal"),
    "build": ("build", "write the site, the single file and the itch.io zip"),
    "replay": ("replay", "tell the story of a recorded deal"),
    "hint": ("hint", "suggest the next move of a recorded deal"),
    "review": ("review", "grade one seat's moves in a recorded deal"),
    "arena": ("arena", "play computer players against each other"),
    "export": ("export", "write the saved game, settings and past deals to one file"),
    "import": ("import_", "add an exported file to this computer's saved data"),
}


class Failure(Exception):
    """A bad file or a failed job: the message goes to stderr, and the exit status is 1."""


def main(argv: Sequence[str] | None = None) -> int:
    arguments = list(sys.argv[1:] if argv is None else argv)
    if arguments and _names_a_file(arguments[0]):
        arguments.insert(0, "--open")
    _write_any_letter()
    args = _parser(arguments[0] if arguments else "").parse_args(arguments)
    try:
        status: int = args.run(args)
        sys.stdout.flush()
    except Failure as failure:
        print(f"lesenka: {failure}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader has left, as `head` does. Python flushes once more on exit, so give it somewhere to write.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    return status


def _names_a_file(word: str) -> bool:
    """A missing file that looks like one is still meant as a file, and gets a better error than "no such command"."""
    return word not in COMMANDS and not word.startswith("-") and (bool(set(word) & set("./\\")) or Path(word).is_file())


def _parser(chosen: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="lesenka", description="Lesenka, a Russian rummy game. With no command, opens the game in a window."
    )
    parser.add_argument("--version", action="version", version=f"lesenka {__version__}")
    window = import_module("game.cli.window")
    parser.set_defaults(run=window.run)
    if chosen not in COMMANDS:
        window.add_arguments(parser)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for name, (module_name, summary) in COMMANDS.items():
        command = commands.add_parser(name, help=summary)
        if name == chosen:
            module = import_module(f"game.cli.{module_name}")
            command.description = module.__doc__
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    return parser


def _write_any_letter() -> None:
    """Pipes get UTF-8 on every system, and a terminal that lacks a letter shows a question mark instead of failing."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
