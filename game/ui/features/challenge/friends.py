"""The challenges that wait, and the tally with each friend."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice

from game.play.challenge.friends import Friends, Tally
from game.play.challenge.games import Challenge
from game.text.challenge import invitation, side_names, tally_text, to_beat
from game.ui.kit import Block, Button, ListButton, Panel, Paragraph
from game.ui.kit.slices import WHILE_STILL, work_for
from game.ui.routes import PasteChallenge
from game.ui.shell import Shell

from .opening import open_challenge

_LISTED = 50


class FriendsPanel(Panel[Shell]):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._friends = Friends(shell.profile)
        self._lines: list[tuple[Challenge, list[int], Tally]] | None = None
        self.follow_store()
        self.tick()

    def follow_store(self) -> None:
        self._work = self._count()

    def tick(self) -> bool:
        return work_for(WHILE_STILL, partial(next, self._work, False))

    def _count(self) -> Iterator[bool]:
        lines = []
        for challenge in islice(self._friends.latest(), _LISTED):
            tally = Tally()
            for found in self._friends.tally(challenge) if challenge.answer else ():
                tally = found or tally
                yield True
            lines.append((challenge, [challenge.score(game).points for game in challenge.games], tally))
        self._lines = lines
        self.shell.refresh()

    def title(self) -> str:
        return self.words("Friends")

    def blocks(self) -> Sequence[Block]:
        if self._lines == []:
            how = self.words("After a game against the computer, press “Challenge a friend”. Answers are counted here.")
            return [Paragraph(how)]
        return [self._line(f"friend-{number}", *line) for number, line in enumerate(self._lines or (), 1)]

    def _line(self, id: str, challenge: Challenge, points: list[int], tally: Tally) -> ListButton:
        words, show = self.words, partial(self._show, challenge)
        if not challenge.answer:
            label = invitation(words, challenge.first.sender.name)
            return ListButton(id, label, show, to_beat(words, points[0]), "play")
        you = self._friends.own_side(challenge)
        names = side_names(words, [game.sender.name for game in challenge.games], you)
        step = -1 if you == 1 else 1
        last = words("Last game: {points}", points="\u00a0:\u00a0".join(map(str, points[::step])))
        return ListButton(id, tally_text(words, names[::step], tally.wins[::step], tally.draws), show, last, "trophy")

    def _show(self, challenge: Challenge) -> None:
        self.follow_store()  # it may be answered by the time this list is on top again
        open_challenge(self.shell, challenge)

    def footer(self) -> Sequence[Button]:
        paste = partial(self.shell.go, PasteChallenge())
        return [Button("paste-challenge", self.words("Paste a challenge"), paste, "paste")]
