"""Finding and reading the .po files. Read as they are at start-up, so there is no compiled copy to go stale."""

from collections.abc import Iterable, Iterator
from functools import cache

from game import ASSETS

FOLDER = ASSETS / "lang"
ENGLISH = "en"

Key = tuple[str, str]  # context and English text
Catalog = dict[Key, list[str]]  # one translation, or one for each plural form

_ESCAPES = {"n": "\n", "t": "\t", "r": "\r"}


@cache
def languages() -> dict[str, str]:
    """Each language's code and its own name for itself, English first."""
    found = {ENGLISH: "English"}
    for path in sorted(FOLDER.glob("[!.]*.po")):
        with path.open(encoding="utf-8-sig") as lines:
            _, header = next(entries(lines), (None, [""]))
        # Every tool keeps Language-Team, whereas Babel drops a header of our own.
        found[path.stem] = header_field(header[0], "Language-Team").partition("<")[0].strip() or path.stem
    return found


def pick_language(tags: Iterable[str]) -> str:
    """The first language that we have among a system's tags, such as `ru-RU` or `de_DE.UTF-8`; else English."""
    codes = {code.lower().replace("-", "_"): code for code in languages()}
    for tag in tags:
        parts = tag.strip().lower().partition(".")[0].partition("@")[0].replace("-", "_").split("_")
        for length in range(len(parts), 0, -1):
            if code := codes.get("_".join(parts[:length])):
                return code
    return ENGLISH


@cache
def load(code: str) -> Catalog:
    if code == ENGLISH:
        return {}
    return dict(entries((FOLDER / f"{code}.po").read_text(encoding="utf-8-sig").split("\n")))


def header_field(header: str, name: str) -> str:
    return f"\n{header}".partition(f"\n{name}:")[2].partition("\n")[0].strip()


def entries(lines: Iterable[str]) -> Iterator[tuple[Key, list[str]]]:
    """The header and the finished translations of a .po file: none that is empty, fuzzy or obsolete."""
    for fields, fuzzy in _blocks(lines):
        texts = [_unescape(text) for keyword, text in fields.items() if keyword.startswith("msgstr")]
        english = _unescape(fields.get("msgid", ""))
        if texts and all(texts) and not (fuzzy and english):
            yield (_unescape(fields.get("msgctxt", "")), english), texts


def _blocks(lines: Iterable[str]) -> Iterator[tuple[dict[str, str], bool]]:
    fields: dict[str, str] = {}
    keyword, fuzzy = "", False
    for number, line in enumerate(map(str.strip, lines), 1):
        if not line:
            continue
        if keyword.startswith("msgstr") and not line.startswith(('"', "msgstr")):
            yield fields, fuzzy
            fields, keyword, fuzzy = {}, "", False
        if line[0] == "#":
            # The flag of an obsolete entry must not pass to the next one.
            fuzzy = (fuzzy or (line.startswith("#,") and "fuzzy" in line)) and not line.startswith("#~")
            continue
        before, _, text = line.partition('"')
        keyword = before.rstrip() or keyword
        if not keyword.startswith("msg") or not text.endswith('"'):
            raise ValueError(f"line {number} of a .po file is neither a comment nor a quoted text: {line[:40]!r}")
        fields[keyword] = fields.get(keyword, "") + text[:-1]
    if fields:
        yield fields, fuzzy


def _unescape(text: str) -> str:
    if "\\" not in text:
        return text
    pieces = (piece.split("\\") for piece in text.split("\\\\"))
    return "\\".join(first + "".join(_ESCAPES.get(p[:1], p[:1]) + p[1:] for p in rest) for first, *rest in pieces)
