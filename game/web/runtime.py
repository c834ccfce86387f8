"""Finds the browser's runtime, Pyodide with pygame-ce: in the cache, or by the route that LESENKA_RUNTIME picks."""

import os
import zipfile
from pathlib import Path

from game.web import BuildError, cache, official, pins, say, source

WITHOUT_THE_CDN = (
    "Check the connection, or give a mirror in LESENKA_PYODIDE_URL, or a folder with Pyodide's files in LESENKA_RUNTIME"
)


def find() -> Path:
    """A folder with Pyodide's files and one archive of pygame-ce, all checked."""
    names = {
        "official": f"runtime/official-{cache.key(repr(pins.OFFICIAL).encode())}",
        "source": f"runtime/source-{source.recipe()}",
    }
    match os.environ.get("LESENKA_RUNTIME", "").strip():
        case "official":
            return cache.entry(names["official"], official.download)
        case "source":
            return cache.entry(names["source"], source.build)
        case "":
            if cached := cache.find(names["official"]) or cache.find(names["source"]):
                return cached
            try:
                return cache.entry(names["official"], official.download)
            except BuildError as error:
                if source.lacks():
                    raise BuildError(f"{error}. {WITHOUT_THE_CDN}") from error
                say(f"Compiling the runtime instead of downloading it: {error}")
                return cache.entry(names["source"], source.build)
        case folder:
            return _checked(Path(folder).expanduser().absolute())


def pygame_archive(runtime: Path) -> Path:
    return runtime / (pins.WHEEL if (runtime / pins.WHEEL).exists() else source.ARCHIVE)


def route(runtime: Path) -> str:
    """Whose pygame-ce a runtime holds: `official` or `source`."""
    return "official" if pygame_archive(runtime).name == pins.WHEEL else "source"


def way_out(runtime: Path) -> str:
    """The setting to try when this runtime does not work."""
    return f"LESENKA_RUNTIME={'source' if route(runtime) == 'official' else 'official'}"


def _checked(folder: Path) -> Path:
    if not folder.is_dir():
        raise BuildError(f"LESENKA_RUNTIME must be official, source or a folder, and {folder} is not a folder")
    # A module compiled on another machine has no pinned hash.
    compiled = route(folder) == "source" and zipfile.is_zipfile(folder / source.ARCHIVE)
    pins.check(folder, pins.PYODIDE if compiled else pins.OFFICIAL, str(folder))
    return folder
