"""What the deal of the day adds to its result."""

from functools import partial

from game.play import daily
from game.play.match import Match
from game.ui.kit import ListButton
from game.ui.results.parts import Ending, Later, Parts
from game.ui.routes import NewGame, PlayDaily, ShowCalendar, ShowDaily
from game.ui.shell import Shell
from game.ui.summaries import streak_name


def with_daily(shell: Shell, match: Match, ending: Ending, parts: Parts) -> Parts:
    words, profile = shell.words, shell.profile
    if not (day := daily.day_played(match.snapshot())):
        return parts
    if not match.mode.is_dated:
        blurb = words("Play a day that you missed")
        calendar = ListButton("calendar", words("Calendar"), partial(shell.go, ShowCalendar(day)), blurb, "calendar")
        return parts._replace(below=[*parts.below, calendar])

    def go_on() -> None:
        shell.go(NewGame(shell.settings.usual) if profile.daily_result(daily.today()) else PlayDaily(daily.today()))

    def share() -> ListButton:
        days = profile.chronicle.career.streak(daily.today())
        label = streak_name(words, days) if ending.report.is_whole else words("Deal of the day")
        return ListButton("daily", label, partial(shell.go, ShowDaily(day)), words("Share your result"), "flame")

    label = words("New game") if profile.daily_result(daily.today()) else words("Today's deal")
    return parts._replace(again=parts.again._replace(label=label, press=go_on), below=[*parts.below, Later(share)])
