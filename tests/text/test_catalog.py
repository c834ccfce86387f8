import io

import pytest
from babel.messages import Catalog
from babel.messages.pofile import write_po
from hypothesis import given
from hypothesis import strategies as st

from build import translations
from game.rules.cards import QUEEN
from game.text import Words, languages, pick_language
from game.text.cards import index, points_name
from game.text.catalog import FOLDER, entries, load

TEXTS = st.text(alphabet='aяß "\\\n\t#{}|nt%', min_size=1, max_size=60)


def read(text):
    found = dict(entries(text.split("\n")))
    found.pop(("", ""), None)
    return found


def by_babel(catalog):
    found = {}
    for message in catalog:
        texts = list(message.string) if message.pluralizable else [message.string]
        if message.id and all(texts) and not message.fuzzy:
            found[message.context or "", message.id[0] if message.pluralizable else message.id] = texts
    return found


@pytest.mark.parametrize("path", sorted(FOLDER.glob("*.po")), ids=lambda path: path.stem)
def test_our_files_read_as_babel_reads_them(path):
    assert read(path.read_text(encoding="utf-8")) == by_babel(translations.read(path)) != {}


@given(
    st.dictionaries(TEXTS, st.tuples(st.none() | TEXTS, st.lists(TEXTS, min_size=3, max_size=3), st.integers(0, 3))),
    st.sampled_from([20, 76]),
)
def test_whatever_babel_writes_is_read_back(messages, width):
    catalog = Catalog("ru")
    for english, (context, forms, kind) in messages.items():
        if kind == 0:
            catalog.add((english, "many"), tuple(forms), context=context)
        else:
            catalog.add(english, "" if kind == 1 else forms[0], context=context, flags=["fuzzy"] * (len(english) % 2))
    written = io.BytesIO()
    write_po(written, catalog, width=width)
    assert read(written.getvalue().decode()) == by_babel(catalog)


def test_an_obsolete_entry_is_skipped_with_its_flag():
    text = '#, fuzzy\n#~ msgid "Old"\n#~ msgstr "Alt"\nmsgid "New"\nmsgstr "Neu"'
    assert read(text) == {("", "New"): ["Neu"]}


def test_a_broken_line_is_named():
    with pytest.raises(ValueError, match="line 2"):
        read('msgid "Play"\nmsgstr Spielen')


def test_each_language_is_known_by_its_own_name():
    assert languages().items() >= {"en": "English", "de": "Deutsch", "ru": "Русский"}.items()


@pytest.mark.parametrize(
    ("tags", "code"),
    [
        (["ru-RU"], "ru"),
        (["de_DE.UTF-8"], "de"),
        (["de_AT@euro"], "de"),
        (["RU"], "ru"),
        (["tlh", "ru", "de"], "ru"),
        (["en-GB", "ru"], "en"),
        (["C.UTF-8", "", "rue", "../ru"], "en"),
        ([], "en"),
    ],
)
def test_the_first_known_tag_picks_the_language(tags, code):
    assert pick_language(tags) == code


def test_one_file_adds_a_language_even_as_notepad_saves_it(language_folder):
    english = translations.extract()
    path = language_folder / "pt_BR.po"
    queen, points = english.get("Q", "index of the queen"), english.get("{n} point")
    filled = {translations.tag(queen): "D", translations.tag(points): "{n} ponto || {n} de pontos || {n} pontos"}
    translations.update(path, english, filled)
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))

    assert languages() == {"en": "English", "pt_BR": "Português (Brasil)"}
    words = Words(pick_language(["pt-br"]))
    assert (index(words, QUEEN), points_name(words, 2)) == ("D", "2 pontos")
    assert words("You deal.") == "You deal."
    assert len(load("pt_BR")) == 3  # the header and the two translations
