"""The app's licences.txt, written from the files that PyInstaller has really gathered."""

import platform
import re
import sys
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path, PurePath
from typing import NamedTuple

from game import __version__
from game.web import PAGE, fonts

UNKNOWN = "Other libraries of the machine that built this app, under their own licences"
LGPL = "pygame-ce"  # the name of the file with that licence's text


class Library(NamedTuple):
    files: str  # a pattern for the start of their names, after any "lib"
    title: str
    licences: tuple[str, ...]


# What pygame-ce's wheels for Linux, macOS and Windows hold. Windows has some of these inside another's file.
IN_THE_WHEEL = [
    Library("SDL2[-.]", "SDL 2 (zlib licence)", ("SDL",)),
    Library("SDL2_image", "SDL_image, with NanoSVG, copyright 2013-14 Mikko Mononen (zlib licence)", ("SDL",)),
    Library("SDL2_ttf", "SDL_ttf (zlib licence)", ("SDL",)),
    Library("SDL2_mixer", "SDL_mixer (zlib licence)", ("SDL_mixer",)),
    Library(r"freetype|SDL2_ttf\.dll", "FreeType. Portions are copyright The FreeType Project", ("FreeType",)),
    Library(r"harfbuzz|SDL2_ttf\.dll", "HarfBuzz", ("HarfBuzz",)),
    Library("brotli", "Brotli", ("Brotli",)),
    Library("jpeg", "libjpeg-turbo, based in part on the work of the Independent JPEG Group", ("libjpeg",)),
    Library("png", "libpng", ("libpng",)),
    Library(r"z\.|png.*\.dll", "zlib or zlib-ng", ("zlib",)),
    Library("tiff", "libtiff", ("libtiff",)),
    Library("webp|sharpyuv", "libwebp", ("libwebp",)),
    Library("ogg|vorbis", "Ogg and Vorbis", ("Ogg-Vorbis",)),
    Library("opus", "Opus and opusfile", ("Opus", "opusfile")),
    Library("FLAC", "FLAC", ("FLAC",)),
    Library("wavpack", "WavPack", ("WavPack",)),
    Library("xmp", "libxmp", ("libxmp",)),
    Library("mpg123", "mpg123 (LGPL 2.1)", ("mpg123", LGPL)),
    Library("fluidsynth", "FluidSynth (LGPL 2.1 or later), copyright Peter Hanappe and others", (LGPL,)),
    Library("sndfile", "libsndfile (LGPL 2.1 or later), copyright Erik de Castro Lopo and others", (LGPL,)),
    Library("asound", "ALSA's library (LGPL 2.1 or later)", (LGPL,)),
]
WITH_PYTHON = [
    Library("python", "The interpreter", ()),
    Library("sqlite3", "SQLite, which is in the public domain", ()),
    Library("ffi", "libffi", ("libffi",)),
    Library("vcruntime|msvcp|ucrtbase|api-ms-win", "Microsoft's C runtime, as Microsoft lets it be passed on", ()),
]
# Python may have these compiled in, and pygame-ce has, so no file shows them.
COMPILED_IN = ("zlib", "HACL", "libffi", "SDL_gfx", "sse2neon")

INTRODUCTION = """\
Lesenka {lesenka} is free software under the MIT licence. This app also holds the following, each under the licence
printed below. Every library is a separate file, which you may replace.

Python {python} (PSF licence), which may have zlib, libffi and HACL* compiled in.
    Source: https://github.com/python/cpython, tag v{python}
{with_python}
pygame-ce {pygame} (LGPL 2.1 or later), with code from SDL_gfx and sse2neon, from its wheel for {wheel}.
    Source: https://github.com/pygame-community/pygame-ce, tag {pygame}
    At that tag, these name the exact source archive of each library below, and any patch to it:
    buildconfig/manylinux-build/docker_base/ (Linux and macOS), buildconfig/download_win_prebuilt.py (Windows).
{in_the_wheel}
The start-up code of PyInstaller {pyinstaller} (GPL 2 or later, with an exception for the programs that it packs).
    Source: https://github.com/pyinstaller/pyinstaller, tag v{pyinstaller}
{packages}
Source Sans Pro and Source Serif Pro (SIL Open Font Licence 1.1), unchanged.
"""


def text(binaries: Iterable[str], modules: Iterable[str]) -> str:
    """For an app with these native files and these Python modules."""
    # Python's and pygame's own extension modules come under their licences.
    files = {PurePath(name).name for name in binaries if not name.endswith((".so", ".pyd"))}
    held = {library: _files_of(library, files) for library in (*IN_THE_WHEEL, *WITH_PYTHON)}
    packages = _packages(modules)

    def listed(libraries: list[Library]) -> str:
        return "".join(_entry(library.title, held[library]) for library in libraries if held[library])

    introduction = INTRODUCTION.format(
        lesenka=__version__,
        python=platform.python_version(),
        pygame=metadata.version("pygame-ce"),
        pyinstaller=metadata.version("pyinstaller"),
        wheel=f"{platform.system()} on {platform.machine()}",
        with_python=listed(WITH_PYTHON),
        in_the_wheel=listed(IN_THE_WHEEL),
        packages="".join(f"{name} {metadata.version(name)}, as published on PyPI.\n" for name in packages),
    )
    if unknown := sorted(files.difference(*held.values())):
        print(f"Add these to {__file__} before you pass the app on: {', '.join(unknown)}", file=sys.stderr)
        introduction += f"\n{UNKNOWN}: {', '.join(unknown)}\n"
    names = {"Lesenka", "Python", LGPL, *COMPILED_IN, *(name for it in held if held[it] for name in it.licences)}
    kept = {file.stem: file for folder in (PAGE, Path(__file__).parent) for file in folder.glob("licences/**/*.txt")}
    licences = {name: kept[name].read_text("utf-8") for name in sorted(names, key=str.lower)}
    licences |= {name: _licence_of(name) for name in (*packages, "pyinstaller")} | fonts.licences()
    return "\n\n".join([introduction, *(f"{'=' * 79}\n{name}\n{'=' * 79}\n\n{it}" for name, it in licences.items())])


def _files_of(library: Library, files: set[str]) -> list[str]:
    return sorted(name for name in files if re.match(f"(lib)?({library.files})", name, re.IGNORECASE))


def _entry(title: str, files: list[str]) -> str:
    return f"    {title}\n" + "".join(f"        {name}\n" for name in files)


def _packages(modules: Iterable[str]) -> list[str]:
    """The installed packages that these modules come from, besides those that the introduction names."""
    owners = metadata.packages_distributions()
    tops = {name.partition(".")[0] for name in modules} - {"game", "pygame", *sys.stdlib_module_names}
    return sorted({owner for name in tops for owner in owners.get(name, ())} - {"pyinstaller"})


def _licence_of(package: str) -> str:
    files = [file for file in metadata.files(package) or () if file.parts[0].endswith(".dist-info")]
    return "\n".join(file.read_text("utf-8") for file in files if file.name.startswith(("LICEN", "COPYING", "NOTICE")))
