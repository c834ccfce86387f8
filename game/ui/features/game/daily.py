"""What the deal of the day adds to its result."""

from functools import partial

from game.play import daily, missed
from game.play.referee import Referee
from game.text.dates import day_name
from game.ui.kit import ListButton
from game.ui.results.parts import Parts
from game.ui.routes import NewGame, PlayDaily, ShowCalendar, ShowDaily
from game.ui.shell import Shell
from game.ui.summaries import streak_name


def with_daily(shell: Shell, referee: Referee, parts: Parts) -> Parts:
    words, match = shell.words, referee.match
    if late := missed.late_day(match.kind, match.number, match.setup):
        blurb = words("Play a day that you missed")
        calendar = ListButton("calendar", words("Calendar"), partial(shell.go, ShowCalendar(late)), blurb, "calendar")
        return parts._replace(below=[*parts.below, calendar], facts=[day_name(words, late), *parts.facts])
    if not (day := daily.day_of(match.number) if match.mode.is_dated else None):
        return parts

    def is_today_left() -> bool:
        return daily.today() not in shell.profile.daily_results

    def go_on() -> None:
        shell.go(PlayDaily(daily.today()) if is_today_left() else NewGame(shell.settings.setup))

    streak = streak_name(words, daily.streak(shell.profile.daily_results, daily.today()))
    share = ListButton("daily", streak, partial(shell.go, ShowDaily(day)), words("Share your result"), "flame")
    again = parts.again._replace(label=words("Today's deal") if is_today_left() else words("New game"), press=go_on)
    return parts._replace(again=again, below=[*parts.below, share], facts=[day_name(words, day), *parts.facts])
