"""The table for whoever does not see it: its parts in words, and the hand's cards as controls."""

from functools import partial

from game.play import hope
from game.text import Words, capital
from game.text.cards import card_name, cards_name
from game.text.narration import read_hand, read_lacking, read_outs, read_row, read_score, read_threes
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
    view = model.view
    if key == "c":
        return read_hand(words, view)
    if key == "r":
        return read_row(words, view, hope.dead(view) if model.shows_hope else 0)
    if key == "w" and model.shows_hope:
        return read_outs(words, hope.outs(view), hope.outs(view, model.thrown))
    if key not in {"t", "p"}:
        return ""
    told = (read_threes if key == "t" else read_score)(words, model.view, model.names, model.you)
    if key == "t" and model.shows_hope:
        told = " ".join([told, *(read_lacking(words, it, hope.lacking(view, it)) for _, it in view.threes)])
    if key == "p" and (totals := model.totals(model.view.scores())):
        told += " " + words("Match: {outcome}", outcome=score_line(model.names, totals))
    return told


def describe_table(scene: Scene, model: TableModel, layout: CardLayout, at: Places) -> None:
    words, seats, secrets = scene.words, layout.seats, model.view.secrets
    scene.read(around([seat.plate for seat in seats]), by_key(words, model, "p"), id="score")
    scene.read(at.stage, by_key(words, model, "t"), id="threes")
    scene.read(at.middle.rect, by_key(words, model, "r"), id="row")
    if model.shows_hope:
        scene.read(at.outs, by_key(words, model, "w"), id="outs")
    for seat, hand in enumerate(secrets.hands if secrets else ()):
        scene.read(seats[seat].plate, f"{model.names[seat]}: {cards_name(words, hand)}", id=f"held-{seat}")


def describe_hand(scene: Scene, model: TableModel, layout: CardLayout, at: Places) -> None:
    if model.pick:
        for card, rect in layout.hand.items():
            name, on = capital(card_name(scene.words, card)), bool(model.chosen >> card & 1)
            press = partial(model.pick, 1 << card)
            scene.control(Control(card_id(card), "toggle", name, rect, press, on, drags=True, radius=8))
    elif model.view.seat is not None and not model.view.secrets:
        scene.read(at.hand, read_hand(scene.words, model.view), id="hand")
