"""Fills in the page, its service worker, the app manifest and the embedding script."""

import base64
import html
import json
import re
import urllib.parse

from game.text import Words, languages
from game.text.rulebook import summary
from game.web import PAGE, fonts, pins
from game.web.bytecode import Files

STYLES = ["host.css", "page.css"]
SCRIPTS = ["storage.js", "mirror.js", "host/*.js", "host.js", "files.js", "loader.js"]  # in the order that they run
FELT = "#12382c"


def sentences(words: Words) -> dict[str, str | list[str]]:
    """All that the page says before the game runs, or after it has failed. The page itself fills in {file}."""
    return {
        "title": words("Lesenka"),
        "tagline": words("A Russian rummy game for 3 or 4 players"),
        "rules": summary(words),
        "play": words("Play"),
        "loading": words("Loading…"),
        "starting": words("Shuffling the cards…"),
        "retry": words("Retry"),
        "copy": words("Copy the report"),
        "copied": words("Copied"),
        "report": words("Report"),
        "missing": words("The server did not send {file}.", file="{file}"),
        "broken": words("{file} did not arrive whole. Check your connection.", file="{file}"),
        "stalled": words("The download of {file} has stopped. Check your connection.", file="{file}"),
        "crashed": words("Something went wrong, and the game has stopped. Retry goes back to your last saved move."),
        "noWasm": words("This game needs WebAssembly, which this browser lacks or has switched off."),
        "tooOld": words("This browser is too old for the game. Please update it."),
        "onDisk": words("This page needs a web server. To play from your disk, open lesenka.html instead."),
    }


def render(template: str, build: dict[str, object], base_url: str, inline: Files | None = None) -> bytes:
    """The page. With `inline` files it is the whole game, and refers to nothing outside itself."""
    english = sentences(Words("en"))
    icon = "data:image/svg+xml," + urllib.parse.quote(_read("icon.svg"))
    head = [f'<link rel="icon" href="{icon}">']
    if inline is None:
        head.append('<link rel="apple-touch-icon" href="icon-192.png">')
    if base_url:
        shared = {"title": english["title"], "description": english["tagline"], "type": "website", "url": base_url}
        for name, content in (shared | {"image": f"{base_url}preview.png"}).items():
            head.append(f'<meta property="og:{name}" content="{html.escape(str(content))}">')
        head.append('<meta name="twitter:card" content="summary_large_image">')
    data = [
        f'<script type="application/octet-stream" id="{name}">{base64.b64encode(file).decode()}</script>'
        for name, file in (inline or {}).items()
    ]
    if inline is not None:
        data.append(f'<template id="licences"><pre>{html.escape(licences())}</pre></template>')
    settings = {**build, "address": base_url, "inline": inline is not None, "words": _in_every_language()}
    return _fill(
        template,
        tagline=html.escape(str(english["tagline"])),
        head="\n".join(head),
        styles="\n".join(map(_read, STYLES)),
        build=_script_json(settings),
        page=_script("page.js"),
        data="\n".join(data),
        scripts="\n".join(f"<script>\n{_script(name)}</script>" for name in _scripts()),
    )


def service_worker(version: str, site: Files) -> bytes:
    digests = {name: pins.digest(data) for name, data in site.items()}
    return _fill(_read("sw.js"), release=json.dumps({"version": version, "files": digests}, indent=2))


def embedding_script() -> bytes:
    shown = ("title", "tagline", "play")
    poster = {code: {key: said[key] for key in shown} for code, said in _in_every_language().items()}
    return _fill(_read("embed.js"), words=_script_json(poster, ascii_only=True))  # the host page may not be UTF-8


def manifest() -> bytes:
    english = sentences(Words("en"))
    icons = [{"src": f"icon-{size}.png", "sizes": f"{size}x{size}", "purpose": "any maskable"} for size in (192, 512)]
    names = {"name": english["title"], "short_name": english["title"], "description": english["tagline"]}
    look = {"display": "standalone", "background_color": FELT, "theme_color": FELT, "icons": icons}
    return json.dumps({**names, "start_url": "./", "scope": "./", **look}, indent=2).encode()


def licences() -> str:
    texts = {file.stem: file.read_text("utf-8") for file in sorted((PAGE / "licences").glob("*.txt"))}
    sections = [f"{'=' * 79}\n{name}\n{'=' * 79}\n\n{text}" for name, text in (texts | fonts.licences()).items()]
    return "\n\n".join([_read("licences.txt"), *sections])


def _in_every_language() -> dict[str, dict[str, str | list[str]]]:
    return {code: sentences(Words(code)) for code in languages()}


def _read(name: str) -> str:
    return (PAGE / name).read_text("utf-8") if (PAGE / name).exists() else ""


def _scripts() -> list[str]:
    return [file.relative_to(PAGE).as_posix() for pattern in SCRIPTS for file in sorted(PAGE.glob(pattern))]


def _script(name: str) -> str:
    return re.sub(r"<(?=/script|!--)", r"\\x3c", _read(name), flags=re.IGNORECASE)


def _script_json(value: object, ascii_only: bool = False) -> str:
    return json.dumps(value, ensure_ascii=ascii_only).replace("<", "\\u003c")


def _fill(template: str, **parts: str) -> bytes:
    """Replace each __NAME__ in one pass, so that no part is itself searched for names."""
    return re.sub(r"__([A-Z]+)__", lambda slot: parts[slot[1].lower()], template).encode()
