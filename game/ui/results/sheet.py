"""All that a result folds away: the banks card by card, the score sheet, and whatever found no room."""

from collections.abc import Callable, Sequence

from game.ui.kit import Block, PageState, Panel
from game.ui.shell import Shell


class SheetPanel(Panel[Shell]):
    def __init__(self, shell: Shell, blocks: Callable[[], Sequence[Block]]) -> None:
        super().__init__(shell)
        self._blocks = blocks

    @property
    def state(self) -> PageState:
        return "over"

    def title(self) -> str:
        return self.words("Score sheet")

    def blocks(self) -> Sequence[Block]:
        return self._blocks()
