"""What the game opens with, and what may come at it on any screen: keys, files and trouble with the storage."""

from game.play import links
from game.text import languages
from game.text.notices import notice_text
from game.ui.kit.intents import Key
from game.ui.shell import Shell

from .games import follow, sit_down
from .settings import toggle_fullscreen, toggle_sound
from .shortcuts import ShortcutsPanel
from .start import StartScreen


def launch(shell: Shell) -> None:
    shell.show(StartScreen(shell))
    shell.on_opened = lambda data: _take_file(shell, data)
    shell.shortcuts = {
        "m": lambda: toggle_sound(shell),
        "f": lambda: toggle_fullscreen(shell),
        "h": lambda: _hint_through_panels(shell),
        "help": lambda: None if isinstance(shell.top, ShortcutsPanel) else shell.open(ShortcutsPanel(shell)),
    }
    request = links.parse(shell.device.query, shell.device.fragment, languages())
    setup = request.setup(shell.settings.setup)
    shell.override(**{name: it for name, it in (("language", request.lang), ("speed", request.speed)) if it})

    if request.deal or request.replay:
        follow(shell, request)
    else:
        shell.override(**({} if setup == shell.settings.setup else {"setup": setup}))
        if matches := shell.profile.matches:
            sit_down(shell, matches[0])
    if "replay" in request.bad:
        shell.say(shell.words("This replay is cut short or damaged."))
    if names := ", ".join(name for name in request.bad if name != "replay"):
        shell.say(shell.words("Part of this link is not valid ({names}), so the default is used.", names=names))


def _take_file(shell: Shell, data: bytes) -> None:
    from .records import take_file

    take_file(shell, data)


def _hint_through_panels(shell: Shell) -> None:
    below = [screen for screen in shell.stack if not screen.is_dialog][-1]
    if below.state == "turn" and below is not shell.top:
        shell.close(shell.stack[shell.stack.index(below) + 1])
        shell.handle(Key("h"))


def pass_on_notices(shell: Shell) -> None:
    for notice in shell.profile.take_notices():
        shell.say(notice_text(shell.words, notice.value))
