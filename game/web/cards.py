"""The game's cards as SVG for a page, put together from the drawings that game/render/cards.py uses."""

import html

from game.rules.cards import ACE, JACK, KING, QUEEN, Card, rank_of, spell, suit_of
from game.web import PROJECT

WIDTH, HEIGHT = 100, 142
PAPER = f'<rect width="{WIDTH}" height="{HEIGHT}" rx="8" fill="#fbf6e9" stroke="#c4b89a" stroke-width=".8"/>'

_SUITS = ("clubs", "diamonds", "hearts", "spades")
_INKS = ("#1d1f2b", "#c01f2a", "#c01f2a", "#1d1f2b")
_PICTURES = {JACK: "jack", QUEEN: "queen", KING: "king", ACE: "ace"}
_SHADOW = '<rect x="-2" y="2" width="102" height="143" rx="9" opacity=".22"/>'
_FAN_STEP = 13  # degrees from one card to the next


def face(card: Card, index: str = "") -> str:
    """With one <text>, for its index. A number card has one large sign, as the game's small cards do."""
    rank, suit, ink = rank_of(card), _SUITS[suit_of(card)], _INKS[suit_of(card)]
    sign = drawing(suit).replace('"#000"', f'"{ink}"')
    narrowed = ' textLength="24" lengthAdjust="spacingAndGlyphs"' if len(index) > 1 else ""
    corner = f'<text x="14.8" y="26" fill="{ink}"{narrowed}>{html.escape(index)}</text>{_at(14.8, 42, 17.5, sign)}'
    if rank not in _PICTURES:
        return PAPER + corner + _at(59, 99, 60, sign)
    half = f"half-{spell(card)}"
    upper = f'<g id="{half}">{drawing(f"{_PICTURES[rank]}-{suit}")}{corner}</g>'
    middle = _at(50, 71, 42, sign + drawing(f"inlay-{suit}")) if rank == ACE else ""
    return f'{PAPER}<use href="#{half}" transform="rotate(180 50 71)"/>{upper}{middle}'


def fan(cards: list[str]) -> str:
    """Four cards, as a hand holds them."""
    turned = (
        f'<g transform="rotate({(place - 1.5) * _FAN_STEP} 50 330)">{_SHADOW}{card}</g>'
        for place, card in enumerate(cards)
    )
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="-112 -6 324 186">{"".join(turned)}</svg>'


def drawing(name: str) -> str:
    return (PROJECT / "assets" / "cards" / f"{name}.svg").read_text("utf-8").strip()


def _at(x: float, y: float, size: float, square: str) -> str:
    """A drawing of 100 by 100, with its centre there."""
    return f'<g transform="translate({x - size / 2:g} {y - size / 2:g}) scale({size / 100:g})">{square}</g>'
