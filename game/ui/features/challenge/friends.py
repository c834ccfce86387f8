"""Playing with friends: on one device, and by challenges, with those that wait and each friend's tally."""

from collections.abc import Sequence
from functools import partial

from game.play.challenge.book import FRIENDS
from game.play.challenge.friends import Friends, Line
from game.text.challenge import invitation, side_names, tally_text, to_beat
from game.ui.dialog import Dialog, closing
from game.ui.kit import Block, Button, Buttons, Heading, ListButton, Panel, Paragraph, Rect, Scene
from game.ui.kit.theme import STRONG, TOUCH
from game.ui.routes import NewGame, OpenChallenge, PasteChallenge
from game.ui.shell import Shell

_PAGE = 12


class FriendsPanel(Panel[Shell]):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._friends, self._listed = Friends(shell.profile), _PAGE
        self._live: list[Block] = []
        if shell.device.relay:
            from game.ui.together import ways_to_a_table

            self._live = ways_to_a_table(shell)

    def lay_out(self) -> None:
        self._book, self._lines = self.shell.profile.read(FRIENDS), self._friends.lines()
        self._shown = [self._button(f"friend-{at}", line) for at, line in enumerate(self._lines[: self._listed], 1)]

    def title(self) -> str:
        return self.words("Friends")

    def blocks(self) -> Sequence[Block]:
        words = self.words
        groups = {2: words("Two of us"), 3: words("Three of us"), 4: words("Four of us")}
        together = [Button(f"together-{size}", name, partial(self._sit_down, size)) for size, name in groups.items()]
        one_device: list[Block] = [Heading(words("Pass one device round")), Buttons(together, per_line=len(together))]
        return [*self._live, *one_device, Heading(words("Challenges")), *self._challenges()]

    def _sit_down(self, people: int) -> None:
        self.shell.go(NewGame(self.shell.settings.usual.shared_by(people)))

    def _challenges(self) -> list[Block]:
        words = self.words
        if not self._lines:
            return [Paragraph(words("After a game against the computer, press “Challenge”. Answers are counted here."))]
        blocks: list[Block] = [
            _WithTool(
                button,
                Button(
                    f"edit-{button.id}",
                    words("Change: {line}", line=button.label),
                    partial(self._edit, line, button.label),
                    "menu",
                    "tool",
                ),
            )
            for button, line in zip(self._shown, self._lines, strict=False)
        ]
        more = Button("more", words("More friends"), self._show_more, "plus")
        return [*blocks, *[Buttons([more])] * (len(self._lines) > self._listed)]

    def _button(self, id: str, line: Line) -> ListButton:
        words, points, names = self.words, line.letter.points, [*map(self._book.name_of, line.people)]
        show = partial(self.shell.go, OpenChallenge(f"#challenge={line.letter.code}"))
        if not points[1:]:
            return ListButton(id, invitation(words, names[0]), show, to_beat(words, points[0]), "play")
        step, (wins, draws) = -1 if line.you == 1 else 1, self._book.tally(line.people)
        label = tally_text(words, side_names(words, names, line.you)[::step], wins[::step], draws)
        last = words("Last game: {points}", points="\u00a0:\u00a0".join(map(str, points[::step])))
        return ListButton(id, label, show, last, "trophy")

    def _edit(self, line: Line, label: str) -> None:
        """A friend who plays in two browsers has two marks, and so two lines until they are joined."""
        shell, words, friends = self.shell, self.words, self._friends
        others = [it for it in self._lines if line.friend and it.friend not in {"", line.friend}]
        same = [
            self._button(f"same-{at}", it)._replace(press=closing(shell, friends.join, line.friend, it.friend))
            for at, it in enumerate(others, 1)
        ]
        question = [Paragraph(words("The same friend as one of these? Press to join the two."), STRONG)] * bool(same)
        warning = Paragraph(words("Once removed, this line is gone for good. Your own games stay."))
        remove = Button("remove", words("Remove"), closing(shell, friends.remove, line))
        keep = Button("keep", words("Keep it"), closing(shell), style="primary")
        shell.open(Dialog(shell, label, [warning, *question, *same], [remove, keep]))

    def _show_more(self) -> None:
        self.focus, self._listed = f"friend-{self._listed + 1}", self._listed + _PAGE

    def footer(self) -> Sequence[Button]:
        paste = partial(self.shell.go, PasteChallenge())
        return [Button("paste-challenge", self.words("Paste a challenge"), paste, "paste")]


class _WithTool:
    def __init__(self, button: ListButton, tool: Button) -> None:
        self._button, self._tool = button, tool

    def place(self, scene: Scene, at: Rect) -> float:
        tool, rest = at.cut_right(TOUCH, 4)
        height = self._button.place(scene, rest)
        self._tool.draw(scene, tool._replace(h=height).middle(TOUCH, TOUCH))
        return height
