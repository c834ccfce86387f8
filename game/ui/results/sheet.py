"""All that a result folds away: the score sheet, whatever found no room, and the banks card by card."""

from collections.abc import Sequence

from game.ui.kit import Block, PageState, Panel
from game.ui.shell import Shell


class SheetPanel(Panel[Shell]):
    def __init__(self, shell: Shell, blocks: Sequence[Block]) -> None:
        super().__init__(shell)
        self._blocks = blocks

    @property
    def state(self) -> PageState:
        return "over"

    def title(self) -> str:
        return self.words("Score sheet")

    def blocks(self) -> Sequence[Block]:
        return self._blocks
