"""Settings that several features offer."""

from collections.abc import Callable

from game.text import languages

from .kit.inputs import Choice
from .shell import Shell


def language_choice(shell: Shell) -> Choice[str]:
    return Choice("language", shell.words("Language"), languages(), shell.words.language, setter(shell, "language"))


def speed_choice(shell: Shell) -> Choice[str]:
    words = shell.words
    speeds = {
        "relaxed": words.within("speed", "Relaxed"),
        "normal": words.within("speed", "Normal"),
        "fast": words.within("speed", "Fast"),
        "instant": words.within("speed", "Instant"),
    }
    return Choice("speed", words("Speed"), speeds, shell.settings.speed, setter(shell, "speed"))


def toggle_sound(shell: Shell) -> None:
    shell.change(sound=not shell.settings.sound)
    shell.sound("select")
    shell.device.announce(shell.words("Sound on") if shell.settings.sound else shell.words("Sound off"))


def toggle_fullscreen(shell: Shell) -> None:
    if not shell.device.toggle_fullscreen():
        shell.say(shell.words("Full screen is not available here. On an iPhone, add the game to the Home Screen."))


def setter(shell: Shell, name: str) -> Callable[[object], None]:
    return lambda value: shell.change(**{name: value})
