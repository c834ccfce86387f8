"""The exact third-party files that the browser's runtime is made of, by SHA-256."""

import hashlib
from pathlib import Path

from game.web import BuildError

PYODIDE_VERSION = "0.29.5"
PYGAME_VERSION = "2.5.6.dev2"
PYTHON_VERSION = "3.13"  # the one inside Pyodide
EMSCRIPTEN_VERSION = "4.0.9"  # the one Pyodide was compiled with; modules from another do not load

PYODIDE = {
    "pyodide.js": "7f832a350240263d9946a9c3c877f7bcdab6c37d6dc65f72cd3be5905dca62dd",
    "pyodide.asm.js": "356c42f69e1695397e9d8670bd3c2e678248cde76e18bdae1731e848537b47d7",
    "pyodide.asm.wasm": "54309a5a2cfd757b1f0fdbc9093c92503f7b341500110329d932487183912718",
    "python_stdlib.zip": "831fd1e535084b972f87c6a35275de3d236efd5166f5e77ce89497710635e73c",
    "pyodide-lock.json": "14d2c2dba101277999e17135e653d8f15389ad1437f53eae213bf0c3cdff723d",
}

WHEEL = f"pygame_ce-{PYGAME_VERSION}-cp313-cp313-pyemscripten_2025_0_wasm32.whl"
OFFICIAL = {**PYODIDE, WHEEL: "1348d8ae83ccedf47836dff3a96666262f8679df81d5d3383f353f2b6d0b172c"}

SDIST = {f"pygame_ce-{PYGAME_VERSION}.tar.gz": "a1303cd212a3e92253712293480f2b7741fd7ac6e29981c5ff1ded1d554d030c"}

DEBIAN_RELEASE = "trixie"
DEBIAN = {
    "libsdl2_2.32.4+dfsg.orig.tar.gz": "d364cded8bf41f3f503014d3fb6473f1a7077ff468da1638dae4a6bec6ef2277",
    "libsdl2-image_2.8.8+dfsg.orig.tar.gz": "3d807efed04b0b567f2a2dec4f899e90d1527be30f1450ad26215f2cd9956759",
    "libsdl2-ttf_2.24.0+dfsg.orig.tar.gz": "13cc12b24e28323e1ea257630ae6cc7617e3b34fee7ac70c7a81200b89967bf8",
    "freetype_2.13.3+dfsg.orig.tar.xz": "686ec73cbf6783b245dd068a09ce807b729ac0f8a46dd70f7867923c32fdf4de",
}

# From npm, for a site with a relay: each package's version, and the SHA-256 of its archive.
TOGETHER = {
    "mqtt": ("5.17.0", "5bd045ae3e7890ac36c15a148a500f3b7925d424e180fc9eddb481ab72de8009"),
    "@noble/ciphers": ("2.5.0", "4a3951c6f4522be9589dea91bd483486692286b739bd672a53bb2dec77f9c69f"),
    "uqr": ("0.1.3", "5636ef70bfb9f2685d885a4c0fbfe53fec9d6e8346361bd3f149146f1a9ec1af"),
}


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def check(folder: Path, pins: dict[str, str], origin: str) -> None:
    """Refuse a folder unless it holds every pinned file, unchanged."""
    for name, pinned in pins.items():
        if not (folder / name).is_file():
            raise BuildError(f"{name} is missing from {origin}")
        if (found := digest((folder / name).read_bytes())) != pinned:
            raise BuildError(f"{name} from {origin} is corrupt: its SHA-256 is {found[:16]}…, not {pinned[:16]}…")
