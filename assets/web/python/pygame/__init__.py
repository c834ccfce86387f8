"""pygame-ce's C modules, without its package's start-up code.

That code imports sprites, system fonts, dataclasses and more, all unused here, and is slower than the game's own.
"""

import importlib.machinery
import importlib.util
import sys

# A build for WebAssembly is one library, which adds all its modules to this package. The loader puts it here.
_loader = importlib.machinery.ExtensionFileLoader("pygame.base", "/lib/pygame/base.so")
base = importlib.util.module_from_spec(importlib.util.spec_from_loader("pygame.base", _loader))

_NEEDED = {
    "color": ["Color"],
    "display": ["set_mode", "flip"],
    "draw": ["rect", "aacircle"],
    "font": ["Font"],
    "image": ["load", "load_sized_svg"],
    "math": ["Vector2"],
    "rect": ["Rect", "FRect"],
    "surface": ["Surface"],
    "transform": ["rotozoom", "smoothscale"],
}
for _part, _names in _NEEDED.items():
    for _name in _names:
        if not hasattr(sys.modules.get(f"pygame.{_part}"), _name):
            raise ImportError(f"this build of pygame-ce has no pygame.{_part}.{_name}")
        if _name[0].isupper():
            globals()[_name] = getattr(sys.modules[f"pygame.{_part}"], _name)

for _module in (base, sys.modules["pygame.constants"]):
    globals().update({name: value for name, value in vars(_module).items() if not name.startswith("_")})
__version__ = base.__version__
