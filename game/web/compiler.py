"""Compiles pygame-ce, SDL and FreeType into one WebAssembly module for Pyodide.

Each library's files go straight to emcc: that takes a minute, where CMake spends four just configuring.
"""

import os
import re
import shutil
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from tqdm import tqdm

from game.web import pins, tools

MODULE = "base.cpython-313-wasm32-emscripten.so"
PYODIDE_ABI = ["-fwasm-exceptions", "-sSUPPORT_LONGJMP=wasm"]
SMALL = ["-Os"]
FAST = ["-O2", "-msimd128"]  # for code that touches every pixel of every frame

SDL_PARTS = """. atomic audio audio/disk audio/dummy audio/emscripten cpuinfo dynapi events file filesystem/emscripten
    haptic haptic/dummy joystick joystick/emscripten loadso/dlopen locale locale/emscripten misc misc/emscripten power
    power/emscripten render render/opengles2 render/software sensor sensor/dummy stdlib thread thread/generic timer
    timer/unix video video/dummy video/emscripten video/yuv2rgb"""
SDL_HOT = {"SDL_blit_A", "SDL_blit_copy", "SDL_fillrect", "SDL_RLEaccel"}
FREETYPE_PARTS = """base/ftbase base/ftbbox base/ftbitmap base/ftdebug base/ftglyph base/ftinit base/ftmm base/ftstroke
    base/ftsynth base/ftsystem gzip/ftgzip sfnt/sfnt smooth/smooth truetype/truetype autofit/autofit"""
FREETYPE_MODULES = """
FT_USE_MODULE(FT_Module_Class, autofit_module_class)
FT_USE_MODULE(FT_Driver_ClassRec, tt_driver_class)
FT_USE_MODULE(FT_Module_Class, sfnt_module_class)
FT_USE_MODULE(FT_Renderer_Class, ft_smooth_renderer_class)
"""
# base.c includes and starts every pygame module. The page plays sound itself, and text goes through pygame.font.
UNUSED_MODULES = re.compile(
    r'^(#include "(mixer|music|_freetype|freetype/\w+|gfxdraw|mask|pixelarray|pixelcopy|geometry|render|_sdl2/\w+)\.c"'
    r'| +load_submodule\(.*"(mixer|music|_freetype|gfxdraw|mask|pixelarray|pixelcopy|geometry|_render)"\);)$',
    re.MULTILINE,
)


class Unit(NamedTuple):
    source: Path
    flags: list[str]


def compile_pygame(sources: Path, toolchain: Path, stdlib: Path, archive: Path) -> None:
    """Write `archive`, laid out like pygame-ce's wheel, from the unpacked libraries in `sources`."""
    pygame = next(sources.glob("pygame_ce-*/"))
    headers = sources / "headers"
    _write_headers(headers, toolchain, stdlib)
    own, libraries = _units(sources, pygame / "src_c", toolchain, headers)

    def emscripten(program: str, *arguments: str | Path) -> None:
        tools.run([toolchain / "bin" / program, *arguments], first_on_path=toolchain / "bin")

    def compile_unit(unit: Unit) -> Path:
        output = sources / f"{pins.digest(bytes(unit.source.relative_to(sources.parent)))[:12]}.o"
        same_anywhere = f"-ffile-prefix-map={sources.parent}=."
        emscripten("emcc", "-c", "-w", "-fPIC", same_anywhere, *PYODIDE_ABI, *unit.flags, unit.source, "-o", output)
        return output

    units = own + libraries
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        objects = list(tqdm(pool.map(compile_unit, units), "Compiling pygame-ce", len(units), unit="file"))
    # From an archive, the linker takes only what pygame calls.
    emscripten("emar", "rcs", sources / "libraries.a", *objects[len(own) :])
    # Linking at -O2 needs a newer Binaryen than the toolchain has.
    link = ["-O1", "-Wl,--strip-all", "-sSIDE_MODULE=2", "-sWASM_BIGINT", "-sEXPORTED_FUNCTIONS=_PyInit_base"]
    emscripten("emcc", *link, *PYODIDE_ABI, *objects[: len(own)], sources / "libraries.a", "-o", sources / MODULE)
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as wheel:
        for file in [sources / MODULE, *sorted((pygame / "src_py").glob("*.py"))]:
            wheel.write(file, f"pygame/{file.name}")


def _write_headers(headers: Path, toolchain: Path, stdlib: Path) -> None:
    """Python's headers, with the toolchain's own pyconfig.h replaced by the settings that Pyodide was built with."""
    shutil.copytree(toolchain / "include" / f"python{pins.PYTHON_VERSION}", headers)
    with zipfile.ZipFile(stdlib) as library:
        settings = library.read(next(name for name in library.namelist() if "_sysconfigdata" in name)).decode()
    config = headers / "pyconfig.h"
    known = set(re.findall(r"(?:#define|#undef) (\w+)", config.read_text("utf-8")))
    numbers = re.findall(r"'(\w+)': ([1-9]\d*)[,}]", settings)
    lines = [f"#define {name} {value}" for name, value in numbers if name in known]
    config.write_text("\n".join(["#pragma once", "#define _GNU_SOURCE 1", *lines, ""]), "utf-8")
    (headers / "freetype_modules.h").write_text(FREETYPE_MODULES, "utf-8")


def _units(sources: Path, pygame: Path, toolchain: Path, headers: Path) -> tuple[list[Unit], list[Unit]]:
    """What to compile: pygame's own files, then the libraries under it."""
    sdl, image, ttf, freetype = (
        next(sources.glob(f"{name}-*/")) for name in ("SDL2", "SDL2_image", "SDL2_ttf", "freetype")
    )
    html5 = next(toolchain.glob("lib/emscripten-*/system/lib/html5"))
    common = ["-sUSE_SDL=0", "-DNDEBUG", f"-I{headers}", f"-I{ttf}"]
    common += [f"-I{library}/include" for library in (sdl, image, freetype)]

    trimmed = pygame / "base_trimmed.c"
    trimmed.write_text(UNUSED_MODULES.sub("", (pygame / "base.c").read_text("utf-8")), "utf-8")
    major, minor, patch, tag = pins.PYGAME_VERSION.split(".")
    version = [f"-DPG_MAJOR_VERSION={major}", f"-DPG_MINOR_VERSION={minor}", f"-DPG_PATCH_VERSION={patch}"]
    static = [*FAST, *common, *version, f'-DPG_VERSION_TAG=".{tag}"', "-DBUILD_STATIC", "-DNO_SDL2"]
    own = [Unit(file, [*static, f"-I{pygame}/include"]) for file in (trimmed, pygame / "rotozoom.c")]

    libraries = [
        Unit(file, [*(FAST if file.stem in SDL_HOT else SMALL), *common, "-fwrapv-pointer"])
        for part in SDL_PARTS.split()
        for file in sorted((sdl / "src" / part).glob("*.c"))
    ]
    formats = [*FAST, *common, "-DUSE_STBIMAGE", "-DLOAD_PNG", "-DLOAD_SVG", "-DSDL_IMAGE_SAVE_JPG=0"]
    libraries += [
        Unit(file, formats) for file in sorted(image.glob("src/IMG*.c")) if file.stem not in ("IMG_WIC", "IMG_xxx")
    ]
    modules = [*SMALL, *common, "-DFT2_BUILD_LIBRARY", '-DFT_CONFIG_MODULES_H="freetype_modules.h"']
    libraries += [Unit(freetype / "src" / f"{part}.c", modules) for part in FREETYPE_PARTS.split()]
    libraries.append(Unit(ttf / "SDL_ttf.c", [*SMALL, *common]))
    # SDL calls these, and Pyodide does not export them.
    libraries += [
        Unit(html5 / f"{name}.c", [*SMALL, f"-I{html5.parent}/libc"])
        for name in ("callback", "dom_pk_codes", "key_codes")
    ]
    return own, libraries
