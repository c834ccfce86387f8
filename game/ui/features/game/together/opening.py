"""The way to a live table, and which of its screens shows."""

from game.play.together.invitation import Invitation
from game.play.together.sitting import Stage
from game.ui.dialog import Dialog
from game.ui.kit import Paragraph
from game.ui.players import own_portrait
from game.ui.routes import Together
from game.ui.shell import Shell

from .gathering import GatheringPanel
from .screen import LiveScreen
from .visit import Visit


def open_table(shell: Shell, route: Together) -> None:
    words = shell.words
    if route.fragment is None:
        invitation = Invitation.new()
    elif found := Invitation.read(route.fragment):
        invitation = found
    else:
        shell.device.forget_request()
        shell.open(
            Dialog(shell, words("Play together"), [Paragraph(words("This link is cut short. Ask for it again."))])
        )
        return
    visit = Visit(shell, invitation, _follow)
    if route.fragment is None:
        usual = shell.settings.usual
        shell.device.forget_request()
        visit.sitting.host(usual, usual.own_name, own_portrait(shell.settings.face))
    shell.switch_to(panel := GatheringPanel(shell, visit))
    visit.begin(panel)


def _follow(visit: Visit) -> None:
    if isinstance(visit.screen, LiveScreen):
        visit.screen.follow()
    elif visit.sitting.stage is Stage.PLAYING:
        visit.show(LiveScreen(visit.shell, visit))
