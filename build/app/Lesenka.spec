# PyInstaller's recipe for the app. It supplies Analysis, PYZ, EXE, COLLECT, BUNDLE, SPECPATH and workpath.
import sys
from pathlib import Path

from build.app import notices
from game import ASSETS, __version__
from game.play.modes import MODES
from game.text.faces import FACES, packaged_font
from game.web import PAGE, PROJECT

# pygame and the standard library import these where they find them, and the game uses none.
UNUSED_MODULES = [
    *["numpy", "pkg_resources", "setuptools", "tkinter", "pygame.freetype", "pygame._freetype"],
    *["ssl", "_hashlib", "bz2", "lzma", "_decimal", "xml", "pyexpat", "_uuid", "readline", "curses"],
]
# pygame's default font, and libraries that every Linux has. An older copy of those breaks the system's own drivers.
UNUSED_FILES = ("freesansbold.ttf", "libstdc++.so", "libgcc_s.so", "libz.so")


def used(files):
    return [file for file in files if not Path(file[0]).name.startswith(UNUSED_FILES)]


assets = [(str(path), f"assets/{path.name}" if path.is_dir() else "assets") for path in ASSETS.iterdir() if path != PAGE]
# A mode's modules are imported by name, which PyInstaller can't follow.
modes = [it.part(layer).__name__ for it in MODES.values() if it.has_package for layer in ("play", "ui.features")]
launcher = str(Path(SPECPATH, "launcher.py"))
found = Analysis([launcher], pathex=[str(PROJECT)], datas=assets, hiddenimports=modes, excludes=UNUSED_MODULES)
binaries, data = used(found.binaries), used(found.datas)
data += [(f"assets/fonts/{face}.ttf", str(packaged_font(face)), "DATA") for face in FACES]

licences = Path(workpath, "licences.txt")
licences.write_text(notices.text([name for name, *_ in binaries], [name for name, *_ in found.pure]), "utf-8")
data.append(("assets/licences.txt", str(licences), "DATA"))

icon = None if sys.platform == "linux" else str(PAGE / "icon-512.png")  # there, a program's file has no icon
program = EXE(PYZ(found.pure), found.scripts, exclude_binaries=True, name="Lesenka", console=False, icon=icon)
folder = COLLECT(program, binaries, data, name="Lesenka")
if sys.platform == "darwin":
    BUNDLE(folder, name="Lesenka.app", icon=icon, version=__version__)
