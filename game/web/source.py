"""The `source` route to the runtime: Pyodide from npm, and pygame-ce compiled from PyPI's and Debian's sources.

Every registry is reached through its own client, as this machine has it set up.
"""

import os
import re
import shutil
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

from game.web import BuildError, cache, compiler, pins, say, tools

ARCHIVE = "pygame.zip"
CONDA_CLIENTS = ("micromamba", "mamba", "conda")


def build(folder: Path) -> None:
    if missing := lacks():
        raise BuildError(f"compiling the runtime needs {missing}; LESENKA_RUNTIME=official needs no tools")
    say("Building the browser's runtime from source. This happens once, and takes about three minutes.")
    with tempfile.TemporaryDirectory(prefix="lesenka-") as scratch:
        work = Path(scratch)
        toolchain = work / "toolchain"
        say(f"1/4 Installing Emscripten {pins.EMSCRIPTEN_VERSION} (2.2 GB) in a temporary folder")
        conda_install(toolchain, [f"emscripten={pins.EMSCRIPTEN_VERSION}", f"python={pins.PYTHON_VERSION}"])
        say(f"2/4 Fetching Pyodide {pins.PYODIDE_VERSION}")
        _fetch_pyodide(work, toolchain, folder)
        say("3/4 Fetching the sources of pygame-ce, SDL and FreeType")
        _fetch_pygame(work)
        _fetch_debian(work)
        for name in [*pins.SDIST, *pins.DEBIAN]:
            _unpack(work / name, work / "sources")
        say("4/4 Compiling")
        compiler.compile_pygame(work / "sources", toolchain, folder / "python_stdlib.zip", folder / ARCHIVE)


def lacks() -> str:
    """What this machine would need for this route, in words. Empty if it has it all."""
    needs = {"apt-get with a Debian mirror": _debian_mirror(), "micromamba (or mamba, or conda)": _conda()}
    return " and ".join(name for name, found in needs.items() if not found)


def recipe() -> str:
    """Names this route's result in the cache, so that a new pin or compiler flag gives a new build."""
    return cache.key(repr((pins.PYODIDE, pins.SDIST, pins.DEBIAN)).encode(), Path(compiler.__file__).read_bytes())


def conda_install(prefix: Path, packages: list[str]) -> None:
    options = ["--yes", "--quiet", "--override-channels", "--channel", "conda-forge"]
    tools.run([_conda() or CONDA_CLIENTS[0], "create", *options, "--prefix", prefix, *packages])


def _conda() -> str | None:
    return next(filter(None, map(shutil.which, CONDA_CLIENTS)), None)


def _fetch_pyodide(work: Path, toolchain: Path, folder: Path) -> None:
    npm = shutil.which("npm") or toolchain / "bin" / "npm"
    tools.run([npm, "pack", f"pyodide@{pins.PYODIDE_VERSION}"], work, first_on_path=Path(npm).parent)
    with tarfile.open(work / f"pyodide-{pins.PYODIDE_VERSION}.tgz") as package:
        for member in package:
            name = member.name.removeprefix("package/")
            if name in pins.PYODIDE and (file := package.extractfile(member)):
                (folder / name).write_bytes(file.read())
    pins.check(folder, pins.PYODIDE, "npm")


def _fetch_pygame(work: Path) -> None:
    # `pip download` would first compile pygame-ce for this machine, just to learn its name.
    from unearth import PackageFinder

    finder = PackageFinder(index_urls=_pip_index(), no_binary=["pygame-ce"])
    try:
        found = finder.find_best_match(f"pygame-ce=={pins.PYGAME_VERSION}", allow_prereleases=True).best
        if found:
            finder.download_and_unpack(found.link, work / "unchecked", download_dir=work)
    except Exception as error:  # unearth passes on whatever its HTTP library raises
        raise BuildError(f"can't fetch the source of pygame-ce: {error}") from error
    pins.check(work, pins.SDIST, "pip's index")


def _pip_index() -> list[str]:
    command = [sys.executable, "-m", "pip", "config", "get", "global.index-url"]
    configured = subprocess.run(command, capture_output=True, text=True, check=False).stdout
    return (os.environ.get("PIP_INDEX_URL") or configured).split()


def _debian_mirror() -> str:
    """Empty where there is no apt, or where it serves another system, such as Ubuntu."""
    if not shutil.which("apt-get"):
        return ""
    targets = tools.run(["apt-get", "indextargets", "--no-release-info", "--format", "$(REPO_URI)"], check=False)
    mirror = re.search(r"^\S+/debian/?$", targets, re.MULTILINE)
    return mirror[0] if mirror else ""


def _fetch_debian(work: Path) -> None:
    """Use package lists of our own, so that the system's are left alone and root is not needed."""
    mirror = _debian_mirror()
    for part in ("lists/partial", "cache/archives/partial"):
        (work / part).mkdir(parents=True)
    # The pinned hashes vouch for the files, so an older system need not know this release's signing key.
    (work / "sources.list").write_text(f"deb-src [trusted=yes] {mirror} {pins.DEBIAN_RELEASE} main\n", "utf-8")
    apt = ["apt-get", f"-oDir::Etc::sourcelist={work}/sources.list", "-oDir::Etc::sourceparts=-"]
    apt += [f"-oDir::State::lists={work}/lists", f"-oDir::Cache={work}/cache"]
    tools.run([*apt, "update"])
    # apt also fails over packaging files that we do not need, so the hashes are the judge.
    tools.run([*apt, "source", "--download-only", *(name.split("_")[0] for name in pins.DEBIAN)], work, check=False)
    pins.check(work, pins.DEBIAN, mirror)


def _unpack(archive: Path, folder: Path) -> None:
    with tarfile.open(archive) as tar:
        tar.extraction_filter = lambda member, _: member if member.isfile() else None  # its hash has been checked
        tar.extractall(folder)
