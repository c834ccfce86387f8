"""The `official` route to the runtime: Pyodide's own release files. It needs no compiler."""

import http.client
import os
import urllib.request
from pathlib import Path

from tqdm import tqdm

from game.web import BuildError, pins

RELEASE = f"https://cdn.jsdelivr.net/pyodide/v{pins.PYODIDE_VERSION}/full/"
PATIENCE = 30  # seconds without a byte
LARGEST = 64 << 20  # far above any pinned file


def download(folder: Path) -> None:
    release = (os.environ.get("LESENKA_PYODIDE_URL") or RELEASE).rstrip("/") + "/"
    for name, pinned in pins.OFFICIAL.items():
        (folder / name).write_bytes(_fetch(release, name))
        pins.check(folder, {name: pinned}, release)


def _fetch(release: str, name: str) -> bytes:
    data = bytearray()
    try:
        with urllib.request.urlopen(release + name, timeout=PATIENCE) as reply:
            size = int(reply.headers.get("Content-Length", 0))
            with tqdm(desc=name[:24], total=size or None, unit="B", unit_scale=True, leave=False, disable=None) as bar:
                while chunk := reply.read(1 << 16):
                    data += chunk
                    bar.update(len(chunk))
                    if len(data) > LARGEST:
                        raise ValueError(f"it is over {LARGEST >> 20} MiB")
        if len(data) < size:
            raise ValueError(f"the connection closed after {len(data):,} of {size:,} bytes")
    except (OSError, ValueError, http.client.HTTPException) as error:
        raise BuildError(f"can't download {release}{name}: {error}") from error
    return bytes(data)
