"""Starting and resuming games. A new game is kept beside the unfinished ones."""

from game.play import daily
from game.play.links import Request
from game.play.match import Match, new_number
from game.play.setup import Setup
from game.ui.routes import FollowLink, NewGame, PlayDaily, PlayMatch, ShowReplay
from game.ui.shell import Shell

from .screen import GameScreen


def start(shell: Shell, route: NewGame | PlayMatch | PlayDaily | FollowLink) -> None:
    match route:
        case NewGame(setup):
            for match in shell.profile.matches:
                if not match.begun and match.mode.is_random:
                    shell.profile.abandon(match)
            start(shell, PlayMatch(Match(setup, new_number()), is_new=True))
        case PlayDaily(day):
            saved = shell.profile.find("daily", daily.number_of(day), daily.SETUP.options)
            start(shell, PlayMatch(saved or daily.daily_match(day, shell.settings.setup.own_name), is_new=not saved))
        case PlayMatch(match, is_new):
            shell.device.forget_request()
            _sit_down(shell, match, is_new)
        case FollowLink(request):
            _follow(shell, request)


def _follow(shell: Shell, request: Request) -> None:
    """Open the replay or the deal that a link names. A link to today's deal counts as the deal of the day."""
    setup, today = request.setup(shell.settings.setup), daily.today()
    is_daily = request.deal == daily.number_of(today) and request.setup(Setup()) == daily.SETUP
    if request.replay:
        shell.go(ShowReplay(request.replay))
    elif is_daily and today not in shell.profile.daily_results:
        start(shell, PlayDaily(today))
    elif request.deal:
        saved = shell.profile.find("link", request.deal, setup.options)
        _sit_down(shell, saved or Match(setup, request.deal, "link"), is_new=not saved)


def _sit_down(shell: Shell, match: Match, is_new: bool) -> None:
    shell.profile.save(match)
    shell.switch_to(GameScreen(shell, match, is_new))
