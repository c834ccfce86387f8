"""The `official` route to the runtime: Pyodide's own release files. It needs no compiler."""

import os
import ssl
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

import httpx
import truststore
from tqdm import tqdm

from game.web import BuildError, pins

RELEASE = f"https://cdn.jsdelivr.net/pyodide/v{pins.PYODIDE_VERSION}/full/"
PATIENCE = 30  # seconds without a byte
LARGEST = 64 << 20  # far above any pinned file


def download(folder: Path) -> None:
    release = (os.environ.get("LESENKA_PYODIDE_URL") or RELEASE).rstrip("/") + "/"
    for name, pinned in pins.OFFICIAL.items():
        try:
            (folder / name).write_bytes(_fetch(release + name))
        # ImportError is httpx's way to ask for its SOCKS extra.
        except (httpx.HTTPError, httpx.InvalidURL, OSError, ValueError, ImportError) as error:
            raise BuildError(f"can't download {release}{name}: {error}") from error
        pins.check(folder, {name: pinned}, release)


def _fetch(url: str) -> bytes:
    if url.startswith("file:"):
        return Path(url2pathname(urlsplit(url).path)).read_bytes()
    # The system's own certificates: python.org's Python on macOS has none, and a company's proxy adds one there.
    certificates = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    with httpx.stream("GET", url, verify=certificates, timeout=PATIENCE, follow_redirects=True) as reply:
        if not reply.is_success:
            raise ValueError(f"HTTP Error {reply.status_code}: {reply.reason_phrase}")
        return _body(reply, url.rpartition("/")[2])


def _body(reply: httpx.Response, name: str) -> bytes:
    data, size = bytearray(), int(reply.headers.get("Content-Length", 0))
    with tqdm(desc=name[:24], total=size or None, unit="B", unit_scale=True, leave=False, disable=None) as bar:
        try:
            for chunk in reply.iter_bytes():
                data += chunk
                bar.update(reply.num_bytes_downloaded - bar.n)
                if len(data) > LARGEST:
                    raise ValueError(f"it is over {LARGEST >> 20} MiB")
        except httpx.RemoteProtocolError as error:
            whole = f" of {size:,}" if size else ""
            raise ValueError(f"the connection closed after {reply.num_bytes_downloaded:,}{whole} bytes") from error
    return bytes(data)
