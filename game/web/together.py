"""What a site with a relay has besides: one script, made of three npm packages and assets/web/together/line.js."""

import re
import shutil
import tarfile
from functools import partial
from pathlib import Path

from game.web import PAGE, BuildError, cache, pins, tools

# In the order that they need each other.
_MODULES = {
    "utils.js": "@noble/ciphers",
    "_poly1305.js": "@noble/ciphers",
    "_arx.js": "@noble/ciphers",
    "chacha.js": "@noble/ciphers",
    "dist/index.mjs": "uqr",
}
_LICENCES = {"mqtt": "LICENSE.md", "@noble/ciphers": "LICENSE", "uqr": "LICENSE"}


def script() -> bytes:
    modules = [_as_value(name, _read(package, name)) for name, package in _MODULES.items()]
    parts = [_read("mqtt", "dist/mqtt.min.js"), "const modules = {};", *modules]
    return "\n".join(["(() => {", *parts, (PAGE / "together" / "line.js").read_text("utf-8"), "})();"]).encode()


def licences() -> dict[str, str]:
    own = {f"{name} {pins.TOGETHER[name][0]}, from npm": _read(name, file) for name, file in _LICENCES.items()}
    return own | {"Packages inside mqtt": (PAGE / "together" / "inside-mqtt.txt").read_text("utf-8")}


def _as_value(name: str, source: str) -> str:
    """An ES module as an entry of `modules`. A browser never asks again for a module that once failed to arrive."""
    source = re.sub(r"^\s*/\*\*.*?\*/\n", "", source, flags=re.MULTILINE | re.DOTALL)
    exported = re.findall(r"^export (?:const|class|function) (\w+)", source, re.MULTILINE)
    exported += re.findall(r"^export \{(.*)\};", source, re.MULTILINE)
    source = re.sub(r"^export (\{.*)?", "", source, flags=re.MULTILINE)
    source = re.sub(r"^import (\{.*\}) from '\./(.*)';", r'const \1 = modules["\2"];', source, flags=re.MULTILINE)
    return f'modules["{name}"] = (() => {{\n"use strict";\n{source}\nreturn {{ {", ".join(exported)} }};\n}})();'


def _read(package: str, name: str) -> str:
    version, digest = pins.TOGETHER[package]
    folder = cache.entry(f"npm/{digest[:16]}", partial(_fetch, f"{package}@{version}", digest))
    return (folder / Path(name).name).read_text("utf-8")


def _fetch(package: str, digest: str, folder: Path) -> None:
    if not (npm := shutil.which("npm")):
        raise BuildError("a site with a relay needs npm, once, to fetch its scripts; install Node.js")
    tools.run([npm, "pack", package], folder)
    archive = next(folder.glob("*.tgz"))
    pins.check(folder, {archive.name: digest}, "npm")
    with tarfile.open(archive) as packed:
        for member in packed:
            name = member.name.removeprefix("package/")
            if name in {*_MODULES, *_LICENCES.values(), "dist/mqtt.min.js"} and (file := packed.extractfile(member)):
                (folder / Path(name).name).write_bytes(file.read())
    archive.unlink()
