"""A table that another screen opens for a position to try, and that leads back to that screen."""

from game.ui.kit.buttons import Button

from .table import Table


class PracticeTable(Table):
    def tools(self) -> dict[str, Button]:
        return super().tools() | {"menu": Button("back", self.words("Back"), self.back, "back")}
