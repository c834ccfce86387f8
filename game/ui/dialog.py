"""A panel that has no state of its own: a question, or a list to choose from."""

from collections.abc import Callable, Sequence

from .kit import Block, Button, Panel, Paragraph
from .kit.panel import WIDTH
from .shell import Shell


class Dialog(Panel[Shell]):
    width = WIDTH

    def __init__(
        self, shell: Shell, title: str, blocks: Sequence[Block], footer: Sequence[Button] = (), width: int = WIDTH
    ) -> None:
        super().__init__(shell)
        self._title, self._blocks, self._footer, self.width = title, blocks, footer, width

    def title(self) -> str:
        return self._title

    def blocks(self) -> Sequence[Block]:
        return self._blocks

    def footer(self) -> Sequence[Button]:
        return self._footer


def closing(shell: Shell, then: Callable[..., object] = lambda: None, *arguments: object) -> Callable[[], object]:
    """For a button of a dialog: it closes that, and then calls `then`."""

    def press() -> None:
        shell.top.back()
        then(*arguments)

    return press


def ask_to_give_up(shell: Shell, give_up: Callable[[], object]) -> None:
    words = shell.words
    warning = Paragraph(words("It will be gone for good, and a deal that you have begun counts as a loss."))
    keep = Button("keep", words("Keep playing"), closing(shell), style="primary")
    shell.open(
        Dialog(shell, words("Give up this game?"), [warning], [Button("give-up", words("Give up"), give_up), keep], 400)
    )
