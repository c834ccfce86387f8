"""The table for whoever does not see it: its parts in words, and the hand's cards as controls."""

from functools import partial

from game.play.setup import sole_person
from game.text import Words, capital
from game.text.cards import card_name, cards_name
from game.text.narration import read_hand, read_row, read_score, read_threes
from game.ui.kit import Control, Scene, around
from game.ui.summaries import score_line

from .layout import CardLayout
from .model import TableModel
from .places import Places


def card_id(card: int) -> str:
    return f"card-{card}"


def card_named(id: str) -> int | None:
    return int(id.removeprefix("card-")) if id.startswith("card-") else None


def by_key(words: Words, model: TableModel, key: str) -> str:
    """What that key reads out, if anything."""
    if key in {"c", "r"}:
        return (read_hand if key == "c" else read_row)(words, model.view)
    if key not in {"t", "p"}:
        return ""
    told = (read_threes if key == "t" else read_score)(words, model.view, model.names, sole_person(model.players))
    if key == "p" and (totals := model.totals(model.view.scores())):
        told += " " + words("Match: {outcome}", outcome=score_line(model.names, totals))
    return told


def describe_table(scene: Scene, model: TableModel, layout: CardLayout, at: Places) -> None:
    words, seats, secrets = scene.words, layout.seats, model.view.secrets
    scene.read(around([seat.plate for seat in seats]), by_key(words, model, "p"), id="score")
    scene.read(around([seat.threes for seat in seats]), by_key(words, model, "t"), id="threes")
    scene.read(at.middle.rect, read_row(words, model.view), id="row")
    for seat, hand in enumerate(secrets.hands if secrets else ()):
        scene.read(seats[seat].plate, f"{model.names[seat]}: {cards_name(words, hand)}", id=f"held-{seat}")


def describe_hand(scene: Scene, model: TableModel, layout: CardLayout, at: Places) -> None:
    if model.pick:
        for card, rect in layout.hand.items():
            name, on = capital(card_name(scene.words, card)), bool(model.chosen >> card & 1)
            press = partial(model.pick, 1 << card)
            scene.control(Control(card_id(card), "toggle", name, rect, press, on, drags=True, radius=8))
    elif not model.view.secrets:
        scene.read(at.hand, read_hand(scene.words, model.view), id="hand")
