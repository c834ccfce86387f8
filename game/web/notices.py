"""Says what a built site holds of other people's work, where its source is, and under which licences."""

from game.web import PAGE, fonts, pins


def text(route: str, more: dict[str, str] | None = None) -> str:
    """For a site whose pygame-ce came by this route: `official` or `source`."""
    facts = {
        "pyodide": pins.PYODIDE_VERSION,
        "python": pins.PYTHON_VERSION,
        "pygame": pins.PYGAME_VERSION,
        "emscripten": pins.EMSCRIPTEN_VERSION,
        "debian_release": pins.DEBIAN_RELEASE,
        "sdist": _listed(pins.SDIST),
        "debian": _listed(pins.DEBIAN),
        "wheel": _listed({pins.WHEEL: pins.OFFICIAL[pins.WHEEL]}),
    }
    libraries = _notice(route).format(**facts).rstrip()
    folder = PAGE / "licences"
    files = sorted([*folder.glob("*.txt"), *folder.glob(f"{route}/*.txt")], key=lambda file: file.name.lower())
    licences = {file.stem: file.read_text("utf-8") for file in files} | fonts.licences() | (more or {})
    sections = [f"{'=' * 79}\n{name}\n{'=' * 79}\n\n{licence}" for name, licence in licences.items()]
    return "\n\n".join([_notice("all").format(**facts, libraries=libraries), *sections])


def _notice(name: str) -> str:
    return (PAGE / "notices" / f"{name}.txt").read_text("utf-8")


def _listed(files: dict[str, str]) -> str:
    return "\n".join(f"        {name}\n            SHA-256 {digest}" for name, digest in files.items())
