"""Text from outside: decoding it however it was saved, and making it safe to show."""

import re
import unicodedata
from codecs import BOM_UTF8, BOM_UTF16_BE, BOM_UTF16_LE, BOM_UTF32_BE, BOM_UTF32_LE

# Imported by name so that the browser's cut-down standard library keeps them.
from encodings import cp1251, cp1252, utf_16_be, utf_16_le, utf_32_be, utf_32_le  # noqa: F401

_MARKS = (
    (BOM_UTF32_LE, "utf-32-le"),  # before UTF-16, whose mark it starts with
    (BOM_UTF32_BE, "utf-32-be"),
    (BOM_UTF16_LE, "utf-16-le"),
    (BOM_UTF16_BE, "utf-16-be"),
    (BOM_UTF8, "utf-8"),
)
# Zero-width spaces, direction marks, soft hyphens, stray byte order marks and DOS's end of file.
_INVISIBLE = "[\u200b\u200e\u200f\u2060\u00ad\ufeff\x1a]"
_COLOURS = r"\x1b\[[0-9;]{0,20}m"  # as in text that was copied from a terminal
_JOINERS = "\u200c\u200d"  # not printable alone, but part of Persian words and of emoji
_QUOTE_LIMIT = 24


def decode(data: bytes) -> str:
    """UTF-8, UTF-16 or UTF-32, or else the Russian or the Western code page of Windows. Never fails."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data[len(mark) :].decode(encoding, "replace")
    # UTF-16 with no mark: Latin letters and digits leave every other byte zero.
    even, odd = data[0:512:2].count(0), data[1:512:2].count(0)
    if max(even, odd) > len(data[:512]) // 8:
        return data.decode("utf-16-le" if odd > even else "utf-16-be", "replace")
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.decode("cp1252" if _looks_western(data) else "cp1251", "replace")


def _looks_western(data: bytes) -> bool:
    """A Russian word is all high bytes, while a German one has them among Latin letters."""
    words = [word for word in re.findall(rb"[A-Za-z\xc0-\xff]{3,}", data) if not word.isascii()]
    return sum(min(word) < 0x80 for word in words) * 2 > len(words)


def lines_of(text: str) -> list[str]:
    """The lines as an editor numbers them, with single spaces and nothing invisible."""
    lines = re.split("\r{0,2}\n|[\r\x85\u2028\u2029]", re.sub(f"{_COLOURS}|{_INVISIBLE}", "", text))
    return [" ".join(line.split()) for line in lines]


def plain(text: str) -> str:
    """One line with no control character, so that it can do nothing to a terminal or to the text around it."""
    text = re.sub(_COLOURS, "", text)
    kept = "".join(char for char in text if char.isprintable() or char.isspace() or char in _JOINERS)
    return " ".join(unicodedata.normalize("NFC", kept).split())  # macOS may save й as и and a breve


def quoted(text: str) -> str:
    """Enough of a person's text for a message to point at it."""
    shown = "".join(char if char.isprintable() else "?" for char in text[:_QUOTE_LIMIT])
    return shown + "…" * (len(text) > _QUOTE_LIMIT)


def whole_number(text: str) -> int | None:
    """Digits, perhaps grouped in thousands. None for anything else."""
    if re.fullmatch(r"[0-9]{1,18}|[1-9][0-9]{0,2}([ ,.'’][0-9]{3}){1,5}", text):
        return int(re.sub("[^0-9]", "", text))
    return None
