"""Add an exported file to this computer's saved data. Nothing here is overwritten, and no deal counts twice."""

import argparse

from game.cli import Failure
from game.cli.files import check_storage, name_of, read_bytes
from game.host.desktop_storage import DesktopStorage
from game.play.profile import Profile
from game.store.transfer import EXPORT_LIMIT, TransferError, size_limit

_SETTINGS = {
    "taken": "taken from the file",
    "same": "the same as in the file",
    "kept": "kept as they are here; --replace-settings takes the file's",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="an export, or - for standard input")
    parser.add_argument("--replace-settings", action="store_true", help="take the file's settings over those here")


def run(args: argparse.Namespace) -> int:
    data = read_bytes(args.file, EXPORT_LIMIT)
    if EXPORT_LIMIT < len(data) <= size_limit(data):
        is_stream = args.file == "-"
        data = (data if is_stream else b"") + read_bytes(args.file, size_limit(data))
    storage = DesktopStorage()
    profile = Profile(storage)
    try:
        report = profile.import_(data, replace_settings=args.replace_settings)
    except TransferError as error:
        raise Failure(f"{name_of(args.file)}: {error}") from error
    check_storage(profile, storage.folder, "the import is not complete, and can safely be run again")
    if not report.saved:
        raise Failure(f"a newer Lesenka saved the data in {name_of(storage.folder)}, so only a part was imported")
    print(f"Past deals: {report.deals} added, {report.known_deals} already here")
    print(f"Unfinished games: {report.matches} added or brought up to date")
    print(f"Solved puzzles: {report.puzzles} added")
    print(f"Settings: {_SETTINGS[report.settings]}")
    return 0
