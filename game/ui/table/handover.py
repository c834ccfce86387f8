"""While the device passes from one person to the next: the table as anybody may see it, and what they have missed."""

from collections.abc import Callable, Sequence
from itertools import takewhile

from game.rules.events import Step
from game.ui.kit import Button, PageState, Scene, Screen
from game.ui.kit.theme import GOLD, TITLE
from game.ui.shell import Shell

from .log import LogPanel, log_button
from .table import Table


class HandoverScreen(Screen[Shell]):
    def __init__(self, shell: Shell, left: Table, steps: Sequence[Step], taken: Callable[[], object]) -> None:
        """`left` is the table as the last person had it, and `steps` are the deal's so far, for an onlooker."""
        super().__init__(shell)
        view = steps[-1].view
        self._left, self._steps, self._taken = left, steps, taken
        self.table = Table(shell, left.players, view, view.mover, long_messages=True)

    @property
    def state(self) -> PageState:
        return "turn"

    def title(self) -> str:
        return self.words("Pass to {name}", name=self.table.names[self.table.bottom])

    def _missed(self) -> str:
        moves = [step for step in self._steps if step.event.kind not in {"deal", "draw", "end"}]
        since = [*takewhile(lambda step: step.event.seat != self.table.bottom, reversed(moves))]
        return " ".join(map(self.table.narrate, reversed(since)))

    def lay_out(self) -> None:
        shell, table, left = self.shell, self.table, self._left.shown
        leave = Button("leave", self.words("Start screen"), self.back, "home")
        log = log_button(self.words, lambda: shell.open(LogPanel(shell, table.players, self._steps)))
        model = table.model(self.title(), left.caption, leave)
        table.lay_out(model._replace(message=self._missed(), tools=[log], earlier=left.earlier), shell.top is self)

    def draw(self, scene: Scene) -> None:
        self.table.draw(scene)
        at = self.table.places
        scene.label(at.offers, self.title(), TITLE.sized(26), GOLD, "centre")
        # It lies on the hand, the one place where no tap skips, so that skipping never shows a hand.
        reveal = Button("reveal", self.words("Show my cards"), self._reveal, "eye", "primary")
        reveal.draw(scene, at.hand.middle(min(at.hand.w, reveal.width(scene)), 52))

    def home(self) -> None:
        """Enter skips too, so the button does not take the focus by itself."""

    def _reveal(self) -> None:
        self.shell.close(self)
        self._taken()

    def key(self, name: str) -> bool:
        if name == "h":  # a hint would give the hand away
            self.focus = "reveal"
        return name == "h" or (name != "c" and self.table.read_out(name))

    def back(self) -> None:
        """It leaves the table too, which still has the last person's cards."""
        super().back()
        self.shell.top.back()
