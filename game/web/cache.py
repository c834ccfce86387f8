"""The user's cache folder. An entry appears whole or not at all, and is checked each time it is used."""

import json
import os
import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path

import platformdirs

from game.web import pins

SEAL = "sha256.json"


def root() -> Path:
    chosen = os.environ.get("LESENKA_CACHE") or platformdirs.user_cache_path("lesenka", appauthor=False)
    return Path(chosen).expanduser().absolute()


def find(name: str) -> Path | None:
    """The entry of that name, if it is there and just as it was stored."""
    folder = root() / name
    try:
        intact = json.loads((folder / SEAL).read_bytes()) == _digests(folder)
    except (OSError, ValueError):
        return None
    return folder if intact else None


def entry(name: str, fill: Callable[[Path], object]) -> Path:
    """The entry of that name. If it is missing or damaged, `fill` makes it anew in an empty folder."""
    if found := find(name):
        return found
    folder = root() / name
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".unfinished-", dir=folder.parent, ignore_cleanup_errors=True) as scratch:
        draft = Path(scratch) / "entry"
        draft.mkdir()
        fill(draft)
        (draft / SEAL).write_text(json.dumps(_digests(draft), indent=1), "utf-8")
        try:
            if not find(name):
                shutil.rmtree(folder, ignore_errors=True)
                _move(draft, folder)
        except OSError:
            if not find(name):  # otherwise another build got there first, with the same result
                raise
    return folder


def key(*inputs: bytes) -> str:
    """A short name that changes whenever one of the inputs does."""
    return pins.digest("".join(map(pins.digest, inputs)).encode())[:16]


def remember(kind: str, inputs: list[bytes], make: Callable[[], bytes]) -> bytes:
    """What `make` gives, worked out once for these inputs."""
    folder = entry(f"{kind}/{key(*inputs)}", lambda draft: (draft / "result").write_bytes(make()))
    return (folder / "result").read_bytes()


def _move(draft: Path, folder: Path) -> None:
    try:
        draft.rename(folder)
    except PermissionError:
        # Windows refuses while a virus scanner reads a new file. Until the copy is whole, its seal does not match.
        shutil.copytree(draft, folder, dirs_exist_ok=True)


def _digests(folder: Path) -> dict[str, str]:
    files = [file for file in sorted(folder.rglob("*")) if file.is_file() and file != folder / SEAL]
    return {file.relative_to(folder).as_posix(): pins.digest(file.read_bytes()) for file in files}
