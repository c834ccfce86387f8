"""Write the unfinished games, the settings and the past deals to one file, for a backup or for another device."""

import argparse
import os
import sys
from pathlib import Path

from game.cli import Failure
from game.cli.files import check_storage, name_of
from game.host.desktop_files import write_whole
from game.host.desktop_storage import DesktopStorage
from game.play.profile import Profile
from game.play.saved.transfer import FILE_NAME


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", metavar="FILE", nargs="?", default=FILE_NAME, help=f"default: {FILE_NAME}; - for standard output"
    )
    parser.add_argument("--force", action="store_true", help="replace FILE if it exists")


def run(args: argparse.Namespace) -> int:
    storage = DesktopStorage()
    profile = Profile(storage)
    data = profile.export()
    # What could be read is written first: a folder that has become read-only is just when an export is wanted.
    if args.file == "-":
        sys.stdout.buffer.write(data)
    else:
        _write(Path(args.file), data, args.force)
        print(f"Wrote {name_of(args.file)}.")
    check_storage(profile, storage.folder, "the export may lack something")
    return 0


def _write(path: Path, data: bytes, force: bool) -> None:
    try:
        if path.exists() and not path.is_file():
            raise Failure(f"{name_of(path)} is not a file; name a file, or - for standard output")
        if path.exists() and not force:
            raise Failure(f"{name_of(path)} exists; choose another name, or replace it with --force")
        write_whole(Path(os.path.realpath(path)), data)  # through a link, which stays
    except OSError as error:
        raise Failure(f"cannot write {name_of(path)}: {error.strerror or error}") from error
