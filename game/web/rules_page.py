"""The rules as a page to link to and to print: one for each language, in the game's own sentences."""

from html import escape

from game.rules.cards import Cards, cards_in, cards_named, rank_of, spell
from game.text import Words, languages, rulebook
from game.text.cards import card_name, index
from game.web import PAGE, cards, page
from game.web.bytecode import Files
from game.web.disputes import disputes

_FAN = cards_named("10h Jh Qh Kh")
_STEP = cards.WIDTH + 8  # from one card of an example to the next


def render_all(base_url: str, version: str) -> Files:
    return {page.rules_file(code): _render(Words(code), base_url, version) for code in languages()}


def _render(words: Words, base_url: str, version: str) -> bytes:
    rules = rulebook.numbered(words)
    title, summary = words("Lesenka: the rules of the card game"), rulebook.summary(words)
    pictured = {*cards_in(_FAN), *(card for rule in rules for shown, _ in rule.examples for card in cards_in(shown))}
    faces = (f'<g id="{spell(card)}">{cards.face(card, index(words, rank_of(card)))}</g>' for card in sorted(pictured))
    return page.fill(
        (PAGE / "rules.html").read_text("utf-8"),
        language=words.language,
        version=version,
        title=escape(title),
        description=escape(" ".join(summary)),
        head="\n".join(_head(words, title, base_url)),
        styles=(PAGE / "rules.css").read_text("utf-8"),
        languages=" ".join(_language(code, name, words.language) for code, name in languages().items()),
        fan=cards.fan([f'<use href="#{spell(card)}"/>' for card in cards_in(_FAN)]),
        name=escape(words("Lesenka")),
        tagline=escape(words("A Russian rummy game for 3 or 4 players")),
        play=escape(words("Play")),
        summary=_section("in-short", words("In short"), _list(summary)),
        rules="\n".join(_rule(words, number, rule) for number, rule in enumerate(rules, 1)),
        disputes=_section("allowed", words("Is this allowed?"), _disputes(words)),
        beyond="\n".join(
            _section(anchor, heading, f"<p>{escape(lead)}</p>{_list(points)}")
            for anchor, (heading, (lead, *points), _) in rulebook.beyond(words).items()
        ),
        address=escape(base_url),
        faces="\n".join(faces),
    )


def _head(words: Words, title: str, base_url: str) -> list[str]:
    """A search engine takes only whole addresses for a page's translations."""
    others = [
        f'<link rel="alternate" hreflang="{code}" href="{escape(base_url + page.rules_file(code))}">'
        for code in languages()
        if base_url
    ]
    return [page.icon(), *page.preview(words, title, base_url, page.rules_file(words.language)), *others]


def _language(code: str, name: str, current: str) -> str:
    mark = ' aria-current="page"' if code == current else ""
    return f'<a href="{page.rules_file(code)}" lang="{code}"{mark}>{escape(name)}</a>'


def _section(anchor: str, title: str, body: str, number: str = "") -> str:
    return f'<section id="{anchor}"><h2><a href="#{anchor}">{number}{escape(title)}</a></h2>\n{body}</section>'


def _list(points: list[str]) -> str:
    return f"<ul>{''.join(f'<li>{escape(point)}</li>' for point in points)}</ul>" if points else ""


def _rule(words: Words, number: int, rule: rulebook.Section) -> str:
    text = "".join(f"<p>{escape(paragraph)}</p>" for paragraph in rule.paragraphs)
    figures = "".join(_figure(words, *example) for example in rule.examples)
    return _section(f"rule-{number}", rule.title, text + figures, f"<b>{number}</b> ")


def _figure(words: Words, example: Cards, caption: str) -> str:
    shown = cards_in(example)
    names = escape(", ".join(card_name(words, card) for card in shown))
    faces = "".join(f'<use href="#{spell(card)}" x="{place * _STEP}"/>' for place, card in enumerate(shown))
    box = f"-1 -1 {(len(shown) - 1) * _STEP + cards.WIDTH + 2} {cards.HEIGHT + 2}"
    picture = f'<svg role="img" aria-label="{names}" viewBox="{box}" style="--cards: {len(shown)}">{faces}</svg>'
    return f"<figure>{picture}<figcaption>{escape(caption)}</figcaption></figure>"


def _disputes(words: Words) -> str:
    answers = {
        True: f'<b class="yes">{escape(words.within("it is allowed", "Yes"))}</b>',
        False: f'<b class="no">{escape(words.within("it is not allowed", "No"))}</b>',
    }
    rows = (
        f'<div id="{anchor}"><dt>{escape(question)}</dt><dd>{answers[is_allowed]} '
        f'<a href="#rule-{rule}">{escape(words("Rule {number}", number=rule))}</a></dd></div>\n'
        for anchor, (question, is_allowed, rule) in disputes(words).items()
    )
    return f"<dl>{''.join(rows)}</dl>"
