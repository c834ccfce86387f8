"""Standard input and output, whatever state the command is handed them in."""

import errno
import io
import os
import sys

_CANNOT_WRITE = {errno.ENOSPC, errno.EFBIG, errno.EBADF, getattr(errno, "EDQUOT", errno.ENOSPC)}


def prepare() -> None:
    """Pipes get UTF-8 on every system, and a terminal that lacks a letter shows a question mark instead of failing."""
    # Python gives None for a closed stream. The stand-in for the output is read-only, so that lost results are told.
    sys.stdin = sys.stdin or _null(os.O_RDONLY, "r")
    sys.stdout = sys.stdout or _null(os.O_RDONLY, "w")
    sys.stderr = sys.stderr or _null(os.O_WRONLY, "w")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")


def reader_has_left(error: OSError) -> bool:
    """As `head` does. Windows reports that as an invalid argument."""
    return isinstance(error, BrokenPipeError) or (
        os.name == "nt" and error.errno == errno.EINVAL and not error.filename
    )


def describe(error: OSError) -> str:
    if error.errno in _CANNOT_WRITE and not error.filename:
        return f"cannot write the output: {error.strerror}"
    return f"{error.strerror}: {error.filename!r}" if error.filename else str(error)


def drop_unwritable() -> None:
    """Python flushes once more on exit, and would complain again."""
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _null(flags: int, mode: str) -> io.TextIOWrapper:
    return io.TextIOWrapper(io.FileIO(os.open(os.devnull, flags), mode), "utf-8")
