"""Add an exported file to this computer's saved data. Nothing here is overwritten, and no deal counts twice."""

import argparse

from game.cli import Failure
from game.cli.files import check_storage, name_of, read_bytes
from game.host.desktop_storage import DesktopStorage
from game.play.finish import finish_waiting
from game.play.profile import Profile
from game.play.saved.transfer import FILE_LIMIT, TransferError
from game.text import Words

_SETTINGS = {
    "taken": "taken from the file",
    "same": "the same as in the file",
    "kept": "kept as they are here; --replace-settings takes the file's",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="an export, or - for standard input")
    parser.add_argument("--replace-settings", action="store_true", help="take the file's settings over those here")


def run(args: argparse.Namespace) -> int:
    data = read_bytes(args.file, FILE_LIMIT)
    storage = DesktopStorage()
    profile = Profile(storage)
    try:
        report = profile.import_(data, replace_settings=args.replace_settings)
    except TransferError as error:
        raise Failure(f"{name_of(args.file)}: {error}") from error
    for _ in finish_waiting(profile, with_rating=False):
        pass
    check_storage(profile, storage.folder, "the import is not complete, and can safely be run again")
    if not report.saved:
        raise Failure(f"a newer Lesenka saved the data in {name_of(storage.folder)}, so only a part was imported")
    print(f"Past deals: {report.deals} added, {report.known_deals} already here")
    print(f"Unfinished games: {report.matches} added or brought up to date")
    for keepsake, count in report.kept:
        print(keepsake.gained(Words("en"), count))
    print(f"Settings: {_SETTINGS[report.settings]}")
    return 0
