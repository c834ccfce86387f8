"""The `lesenka` command. Each subcommand is a module here with `add_arguments(parser)` and `run(args)`."""

import argparse
import io
import os
import sys
from collections.abc import Mapping, Sequence
from contextlib import redirect_stdout, suppress
from importlib import import_module

from game import __version__
from game.cli import streams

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


def main(argv: Sequence[str] | None = None, commands: Mapping[str, tuple[str, str]] = COMMANDS) -> int:
    streams.prepare()
    try:
        return _run(list(sys.argv[1:] if argv is None else argv), commands)
    except Failure as failure:
        return _fail(str(failure))
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        return 0 if streams.reader_has_left(error) else _fail(streams.describe(error))
    finally:
        streams.drop_unwritable()


def _run(arguments: list[str], commands: Mapping[str, tuple[str, str]]) -> int:
    if arguments and _names_a_file(arguments[0]):
        arguments.insert(0, "--open")
    try:
        args = _parse(arguments, commands)
        status: int = args.run(args)
    except RuntimeError as error:  # pathlib's answer to a home folder that it cannot find
        for name in ("LESENKA_DATA", "LESENKA_CACHE", "LESENKA_RUNTIME"):
            if os.path.expanduser(folder := os.environ.get(name, "")).startswith("~"):  # noqa: PTH111
                raise Failure(f"{name} is {folder!r}, and there is no such home folder") from error
        raise
    finally:
        sys.stdout.flush()
    return status


def _fail(message: str) -> int:
    with suppress(OSError):
        print(f"lesenka: {message}", file=sys.stderr)
    return 1


def _names_a_file(word: str) -> bool:
    """A missing file that looks like one is still meant as a file, and gets a better error than "no such command"."""
    if word in COMMANDS or word.startswith("-"):
        return False
    return bool(set(word) & set("./\\")) or os.path.isfile(word)  # noqa: PTH113 - Path raises for a very long name


def _parse(arguments: list[str], commands: Mapping[str, tuple[str, str]]) -> argparse.Namespace:
    parser, printed = _parser(arguments[0] if arguments else "", commands), io.StringIO()
    try:
        with redirect_stdout(printed):  # argparse would hide a failure to print its help
            return parser.parse_args(arguments)
    finally:
        if printed.getvalue():
            sys.stdout.write(printed.getvalue())


def _parser(chosen: str, commands: Mapping[str, tuple[str, str]]) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="lesenka", description="Lesenka, a Russian rummy game. With no command, opens the game in a window."
    )
    parser.add_argument("--version", action="version", version=f"lesenka {__version__}")
    window = import_module("game.cli.window")
    parser.set_defaults(run=window.run)
    if chosen not in commands:
        window.add_arguments(parser)
    if not commands:
        return parser
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND")
    for name, (module_name, summary) in commands.items():
        command = subparsers.add_parser(name, help=summary)
        if name == chosen:
            module = import_module(f"game.cli.{module_name}")
            command.description = module.__doc__
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    return parser
