"""Fills in embed.js, with its poster, and the page where a site's owner puts an embedding together."""

import html

from game.rules.options import HOUSE_RULES
from game.text import Words, languages
from game.text.cards import index
from game.text.names import house_rule_name
from game.web import PAGE, PROJECT, page

# The poster's hand from left to right, after a card's back: its picture, its suit and its rank.
HAND = [("jack", "clubs", 11), ("king", "spades", 13), ("queen", "hearts", 12)]
INK = {"clubs": "#1d1f2b", "spades": "#1d1f2b", "hearts": "#c01f2a"}
PAPER = '<rect width="100" height="142" rx="8" fill="#fbf6e9" stroke="#c4b89a" stroke-width=".8"/>'
SHADOW = '<rect x="-2" y="2" width="102" height="143" rx="9" opacity=".22"/>'
FAN_STEP = 13  # degrees from one card to the next


def script() -> bytes:
    said = {code: _poster_text(Words(code)) for code in languages()}
    return page.fill(
        (PAGE / "embed.js").read_text("utf-8"),
        words=page.script_json(said, ascii_only=True),  # the host page may not be UTF-8
        cards=page.script_json(_fan(), ascii_only=True),
    )


def example() -> bytes:
    english = Words("en")
    spoken = [f'<option value="{code}">{html.escape(name)}</option>' for code, name in languages().items()]
    box = '<label><input type="checkbox" name="rules" value="{}"> {}</label>'
    rules = [box.format(rule, html.escape(house_rule_name(english, rule))) for rule in HOUSE_RULES]
    return page.fill((PAGE / "example.html").read_text("utf-8"), languages="".join(spoken), rules="\n".join(rules))


def _poster_text(words: Words) -> dict[str, object]:
    cover = page.sentences(words)
    indices = [index(words, rank) for _, _, rank in HAND]
    return {"title": cover["title"], "tagline": cover["tagline"], "play": words("Play"), "indices": indices}


def _fan() -> str:
    """The game's own drawings, put together as game/render/cards.py does. embed.js sets the indices."""
    cards = [_drawing("back"), *(_face(picture, suit) for picture, suit, _ in HAND)]
    turned = [
        f'<g transform="rotate({(place - len(HAND) / 2) * FAN_STEP} 50 330)">{SHADOW}{PAPER}{card}</g>'
        for place, card in enumerate(cards)
    ]
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="-112 -6 324 186">{"".join(turned)}</svg>'


def _face(picture: str, suit: str) -> str:
    """The upper half, and the same again turned round."""
    sign = _drawing(suit).replace('"#000"', f'"{INK[suit]}"')
    corner = f'<text x="14.8" y="26" fill="{INK[suit]}"/><g transform="translate(6 33) scale(.175)">{sign}</g>'
    half = f'<g id="{picture}">{_drawing(f"{picture}-{suit}")}{corner}</g>'
    return f'<use href="#{picture}" transform="rotate(180 50 71)"/>{half}'


def _drawing(name: str) -> str:
    return (PROJECT / "assets" / "cards" / f"{name}.svg").read_text("utf-8").strip()
