import re
from importlib import metadata
from pathlib import Path

import pytest

from build.app import notices

# The native files of pygame-ce 2.5.8's wheels, and those that PyInstaller adds from Python on each system.
WINDOWS = """SDL2.dll SDL2_image.dll libtiff-5.dll libwebp-7.dll libwebpdemux-2.dll libjpeg-62.dll libpng16-16.dll
SDL2_mixer.dll libogg-0.dll libopus-0.dll libopusfile-0.dll libwavpack-1.dll libxmp.dll SDL2_ttf.dll freetype.dll
python313.dll VCRUNTIME140.dll libffi-8.dll api-ms-win-crt-math-l1-1-0.dll _ctypes.pyd"""
MACOS = """libwebp.7.2.0.dylib libmpg123.0.dylib libxmp.4.7.2.dylib libogg.0.8.6.dylib libbrotlidec.1.2.0.dylib
libvorbisenc.2.0.12.dylib libpng16.16.58.0.dylib libtiff.6.3.0.dylib libSDL2-2.0.0.dylib libjpeg.62.4.0.dylib
libfreetype.6.dylib libSDL2_mixer-2.0.0.800.2.dylib libFLAC.14.0.0.dylib libharfbuzz.0.dylib libwavpack.1.dylib
libSDL2_ttf-2.0.0.2400.0.dylib libz.1.3.1.zlib-ng.dylib libSDL2_image-2.0.0.800.12.dylib libsndfile.1.0.37.dylib
libopus.0.dylib libfluidsynth.3.5.6.dylib libsharpyuv.0.1.2.dylib Python.framework/Versions/3.13/Python"""
INSTALLED = [file.name for file in metadata.files("pygame-ce") if re.search(r"\.(so\.|dll|dylib)", file.name)]


@pytest.mark.parametrize("files", [WINDOWS.split(), MACOS.split(), INSTALLED], ids=["windows", "macos", "installed"])
def test_every_library_of_the_wheel_is_known_and_named(files):
    files = [name for name in files if "portmidi" not in name]  # the game does not import pygame.midi
    text = notices.text(files, [])
    assert notices.UNKNOWN not in text
    assert all(Path(name).name in text for name in files if not name.endswith(".pyd"))
    assert f"pygame-community/pygame-ce, tag {metadata.version('pygame-ce')}" in text


def test_only_what_is_held_is_named():
    text = notices.text(WINDOWS.split(), ["json", "platformdirs.windows", "game.app"])
    assert "HarfBuzz" in text and f"platformdirs {metadata.version('platformdirs')}" in text
    assert not re.search("Pyodide|Emscripten|musl|mpg123|FluidSynth|tqdm", text)


def test_an_unknown_library_is_listed_with_a_warning(capsys):
    assert f"{notices.UNKNOWN}: libstrange.so.1" in notices.text(["lib/libstrange.so.1"], [])
    assert "libstrange.so.1" in capsys.readouterr().err
