"""Sitting down to the game that the lobby opens."""

from collections.abc import Sequence

from game.play.lobby import Opening
from game.play.setup import Player
from game.ui.players import names_of
from game.ui.routes import FollowLink, NewGame, PlayDaily, PlayMatch, ShowReplay, SitDown
from game.ui.shell import Shell

from .screen import GameScreen


def start(shell: Shell, route: NewGame | PlayMatch | PlayDaily | FollowLink | SitDown) -> None:
    lobby = shell.lobby
    match route:
        case NewGame(setup):
            opening = lobby.new_game(setup)
        case PlayDaily(day):
            opening = lobby.daily(day)
        case PlayMatch(match, is_new):
            opening = lobby.start(match) if is_new else lobby.resume(match)
        case FollowLink(request) if request.replay:
            shell.go(ShowReplay(request.replay, _strangers(shell, request.replay_players), is_own=False))
            return
        case FollowLink(request):
            opening = lobby.follow(request)
        case SitDown(opening):
            pass
    # The address keeps a deal for a reload, except the daily one: asked for again, that is a second try.
    if not isinstance(route, SitDown) or opening.match.mode.is_dated:
        shell.device.forget_request()
    _sit_down(shell, opening)


def _strangers(shell: Shell, players: Sequence[Player]) -> list[Player]:
    """The person in somebody else's replay is not "You"."""
    numbered = names_of(shell.words, [Player()] * len(players))
    return [
        it._replace(name=it.name or name) if it.is_person else it for it, name in zip(players, numbered, strict=True)
    ]


def _sit_down(shell: Shell, opening: Opening) -> None:
    match, is_new = opening
    for screen in shell.stack:
        if isinstance(screen, GameScreen) and screen.match.id != match.id:
            shell.profile.set_open(screen.match, False)
    shell.profile.set_open(match, True)
    shell.switch_to(GameScreen(shell, match, is_new))
    if is_new and match.assisted:
        shell.say(shell.words("You have seen these cards before, so this deal counts as assisted."))
