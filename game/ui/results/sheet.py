"""All that a result folds away: the banks card by card, the score sheet, and whatever found no room."""

from game.ui.dialog import Dialog
from game.ui.kit import PageState


class SheetPanel(Dialog):
    @property
    def state(self) -> PageState:
        return "over"
