"""Files that are written whole, on every system."""

import os
import stat
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

_T = TypeVar("_T")
# Seconds between tries. Windows refuses for a moment while another window or a virus scanner has a file open.
WAITS = (0.002, 0.01, 0.03, 0.06, 0.1, 0.2) if os.name == "nt" else ()


def patiently(action: Callable[[], _T]) -> _T:
    for wait in WAITS:
        with suppress(PermissionError):
            return action()
        time.sleep(wait)
    return action()


def write_whole(path: Path, data: bytes) -> None:
    """The file keeps its mode, and has its old contents or all of the new, whenever the program or computer stops."""
    partial = path.with_name(f"{path.name[:100]}.{os.urandom(4).hex()}.partial")
    try:
        with partial.open("xb") as file:
            with suppress(OSError):  # there is no old file, or its disk has no modes
                partial.chmod(stat.S_IMODE(path.stat().st_mode))
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        patiently(lambda: partial.replace(path))
    except OSError:
        with suppress(OSError):
            partial.unlink()
        raise


def names_in(folder: Path, suffix: str) -> list[str]:
    """Sorted. They are names because making thousands of Paths would hold up a frame."""
    with suppress(FileNotFoundError), os.scandir(folder) as entries:
        return sorted(entry.name for entry in entries if entry.name.endswith(suffix))
    return []
