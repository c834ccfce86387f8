"""What a challenge opens as: an invitation, the game that it began, or the comparison."""

from collections.abc import Sequence
from functools import partial

from game.play.challenge.code import ChallengeError, decode
from game.play.challenge.friends import Friends
from game.play.challenge.games import Challenge, Game
from game.play.challenge.message import code_in
from game.text.cards import points_name
from game.text.challenge import side_names
from game.ui.dialog import Dialog, closing
from game.ui.kit import Block, Button, ListButton, PageState, Panel
from game.ui.kit.panel import WIDTH
from game.ui.kit.slices import WHILE_STILL, work_for
from game.ui.results.sending import Sending
from game.ui.routes import Continue, NewGame, PasteChallenge
from game.ui.shell import Shell

from .comparison import Comparison
from .invitation import InvitationPanel


def open_message(shell: Shell, text: str) -> None:
    try:
        challenge = decode(code_in(text))
    except ChallengeError as error:
        shell.device.forget_request()
        shell.go(PasteChallenge(error))
        return
    if earlier := next((it for it in shell.stack if isinstance(it, InvitationPanel | ComparisonPanel)), None):
        shell.close(earlier)
    open_challenge(shell, challenge)


def open_challenge(shell: Shell, challenge: Challenge) -> None:
    friends = Friends(shell.profile)
    friends.receive(challenge)
    if challenge.answer:
        shell.open(ComparisonPanel(shell, challenge))
    elif game := friends.game_at(challenge):
        shell.go(Continue(game))
    elif answered := friends.own_answer(challenge):
        shell.open(ComparisonPanel(shell, answered))
    else:
        shell.open(InvitationPanel(shell, challenge, lambda answered: shell.open(ComparisonPanel(shell, answered))))


class ComparisonPanel(Panel[Shell]):
    def __init__(self, shell: Shell, challenge: Challenge) -> None:
        super().__init__(shell)
        self._challenge, self._comparison = challenge, Comparison(shell, challenge)
        self._sending = Sending(shell, lambda: challenge, is_answer=True)

    @property
    def state(self) -> PageState:
        return "over"

    @property
    def width(self) -> float:
        return 760 if self.shell.viewport.is_low else WIDTH

    def title(self) -> str:
        return self.words("Challenge")

    def tick(self) -> bool:
        return work_for(WHILE_STILL, lambda: next(self._comparison.work, False) is None)

    def blocks(self) -> Sequence[Block]:
        return [self._sending.signature, self._comparison]

    def _ask_which(self) -> None:
        def claim(game: Game) -> None:
            Friends(shell.profile).claim(game.sender)
            self._comparison.find_own_side()

        shell, words, games = self.shell, self.words, self._challenge.games
        names = side_names(words, [game.sender.name for game in games], None)
        points = [points_name(words, self._challenge.score(game).points) for game in games]
        sides = [
            ListButton(f"claim-{at + 1}", names[at], closing(shell, claim, games[at]), points[at]) for at in (0, 1)
        ]
        shell.open(Dialog(shell, words("Which one was you?"), sides, width=400))

    def footer(self) -> Sequence[Button]:
        table = self._challenge.setup.named(Friends(self.shell.profile).name)
        again = Button("again", self.words("New game"), partial(self.shell.go, NewGame(table)), "again")
        if self._comparison.you is None:  # the player may have sent it from a copy of the game with other saves
            claim = self._ask_which
            return [Button("claim", self.words("That was me"), claim, "people"), again._replace(style="primary")]
        return [again, self._sending.button()] if self._comparison.you == 1 else [again._replace(style="primary")]

    def back(self) -> None:
        super().back()
        if len(self.shell.stack) == 1:
            self.shell.device.forget_request()
