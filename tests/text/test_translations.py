"""The .po files against the source. When one fails, run `python -m build.translations`."""

import pytest
from babel.messages import Catalog
from fontTools.ttLib import TTFont

from build import translations
from game.render.fonts import FACES, font_path
from game.text import languages
from game.text.catalog import FOLDER, load

each_file = pytest.mark.parametrize("path", sorted(FOLDER.glob("*.po")), ids=lambda path: path.stem)


@pytest.fixture(scope="module")
def english():
    return translations.extract()


@each_file
def test_no_text_is_missing(path, english):
    assert [message.id for message in translations.missing(translations.read(path), english)] == []


@each_file
def test_no_translation_is_stale_or_faulty(path, english):
    assert translations.problems(translations.read(path), english) == []


@pytest.mark.parametrize("face", FACES)
def test_the_fonts_have_every_character(face, english):
    texts = ["".join(message.id) for message in english] + list(languages().values())
    texts += [text for code in languages() for key, forms in load(code).items() if key[1] for text in forms]
    with TTFont(font_path(face)) as font:
        drawn = set(map(chr, font.getBestCmap()))
    assert set("".join(texts)) - drawn - {"\n"} == set()


def test_every_kind_of_call_is_extracted(tmp_path):
    source = """
class Trouble(Exception):
    def __init__(self, line, template, **details): ...
class Worse(Trouble): ...
words("Outer {x}", x=self.words("Inner"))
words("Yes" if flag else "No")
f"{words('In a string')}"
words.n("{n} cat", "{n} cats", 2)
words.within("verb", "Deal")
Refusal(1, "Refused")
Trouble(1, "Troubled")
Worse(1, template="Worse")
words(variable), print("Not for players")
"""
    (tmp_path / "screen.py").write_text(source, encoding="utf-8")
    found = {(message.context, message.id) for message in translations.extract(tmp_path) if message.id}
    plain = ["Outer {x}", "Inner", "Yes", "No", "In a string", ("{n} cat", "{n} cats"), "Refused", "Troubled", "Worse"]
    assert found == {("verb", "Deal"), *((None, text) for text in plain)}
    assert translations.unseen(tmp_path) == [f"{tmp_path.name}/screen.py:13"]


def test_every_text_is_a_literal():
    assert translations.unseen() == []


@pytest.mark.parametrize(
    ("source", "translation", "fault"),
    [
        ("Lay {card}", "Выложить", "fields ['card']"),
        ("Lay {card}", "Выложить {card} {карта}", "fields ['карта']"),
        ("Lay {card}", "Выложить {card:akk}", "unknown forms ['akk']"),
        ("Lay {card}", "Выложить {card", "unmatched brace"),
        ("Gone", "Нет", "no longer used"),
    ],
)
def test_faults_are_found(source, translation, fault):
    english, russian = Catalog(), Catalog("ru")
    english.add("Lay {card}")
    russian.add(source, translation)
    [problem] = translations.problems(russian, english)
    assert fault in problem


def test_an_update_keeps_what_is_done_drops_what_is_stale_and_lists_the_rest(tmp_path):
    path, english = tmp_path / "ru.po", Catalog()
    play, old, cats = english.add("Play"), english.add("Old"), english.add(("{n} cat", "{n} cats"))
    batch = f"# a comment\n\n{translations.tag(play)} Играть\n{translations.tag(old)}\tСтарое\n"
    translations.update(path, english, translations.read_translations(batch))
    english.delete("Old")
    assert translations.missing(translations.update(path, english), english) == [cats]
    saved = path.read_bytes()
    assert "Играть".encode() in saved and b"Old" not in saved

    for bad, cause in [({"nosuch": "x"}, "no text has the tag"), ({translations.tag(cats): "кот"}, "needs 3")]:
        with pytest.raises(ValueError, match=cause):
            translations.update(path, english, bad)
    translations.update(path, english)
    assert path.read_bytes() == saved


def test_moving_code_leaves_the_file_as_it_is(tmp_path):
    path, before, after = tmp_path / "ru.po", Catalog(), Catalog()
    texts = [("Play", None), ("Deal", "verb"), ("Deal", None), (("{n} cat", "{n} cats"), None)]
    for english, place, order in [(before, "game/a.py", texts), (after, "game/b.py", texts[::-1])]:
        for text, context in order:
            english.add(text, context=context, locations=[(place, 0)])
    translations.update(path, before)
    saved = path.read_bytes()
    translations.update(path, after)
    assert path.read_bytes() == saved
