"""The keys."""

from collections.abc import Sequence
from typing import NamedTuple

from game.ui.kit import Block, Box, Panel, Rect, Scene, Switch, note
from game.ui.kit.theme import EDGE, GOLD, STRONG, WELL
from game.ui.shell import Shell


class _Shortcut(NamedTuple):
    key: str
    meaning: str

    def place(self, scene: Scene, at: Rect) -> float:
        cap, text = at._replace(h=28).cut_left(76, 12)
        scene.add(Box(cap, WELL, 6, EDGE))
        scene.label(cap.inset(3, 0), self.key, STRONG.sized(15), GOLD, "centre")
        height = max(28, scene.paragraph(text.moved(0, 4), self.meaning).h + 4)
        scene.read(at._replace(h=height), f"{self.key}: {self.meaning}")
        return height


def open_keys(shell: Shell) -> None:
    if not isinstance(shell.top, KeysPanel):
        shell.open(KeysPanel(shell))


class KeysPanel(Panel[Shell]):
    def title(self) -> str:
        return self.words("Keys")

    def blocks(self) -> Sequence[Block]:
        words, shell = self.words, self.shell
        keys = {
            words("Arrows"): words("Move between cards and buttons, as Tab does"),
            "Enter": words("Pick a card or press a button; skip the others' moves"),
            "1–9": words("Pick a card by its place in the hand"),
            "D": words("Discard the picked card"),
            "E": words("End the turn"),
            "H": words("Suggest a move, for Enter to play"),
            "U": words("Undo"),
            "S": words("Sort the hand"),
            "L": words("Moves so far"),
            "C": words("Read out your cards"),
            "R": words("Read out the row"),
            "T": words("Read out the threes"),
            "P": words("Read out the points"),
            "W": words("Read out the cards that you are waiting for"),
            "← →": words("Step through a replay"),
            "M": words("Sound on or off"),
            "F": words("Full screen"),
            "Esc": words("Put the cards back, close a panel or open the menu"),
            "F1": words("This page"),
        }
        return [
            *(_Shortcut(*pair) for pair in keys.items()),
            note(words("On a Russian layout, press the key that has the Latin letter.")),
            Switch(
                "letter-keys",
                words("Letter and number keys"),
                shell.settings.letter_keys,
                lambda on: shell.change(letter_keys=on),
            ),
        ]
