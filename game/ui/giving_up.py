"""The question that stands before a game is thrown away."""

from collections.abc import Callable, Sequence

from .kit import Block, Button, Panel, Paragraph
from .shell import Shell


class GiveUpPanel(Panel[Shell]):
    width = 400

    def __init__(self, shell: Shell, give_up: Callable[[], object]) -> None:
        super().__init__(shell)
        self._give_up = give_up

    def title(self) -> str:
        return self.words("Give up this game?")

    def blocks(self) -> Sequence[Block]:
        return [Paragraph(self.words("It will be gone for good, and a deal that you have begun counts as a loss."))]

    def footer(self) -> Sequence[Button]:
        return [
            Button("give-up", self.words("Give up"), self._give_up),
            Button("keep", self.words("Keep playing"), self.back, style="primary"),
        ]
