"""Settings that several features offer."""

from collections.abc import Callable

from game.text import languages

from .kit.inputs import Choice, Switch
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


def ways_of_playing(shell: Shell) -> dict[str, tuple[str, str]]:
    """The name of each, and what it means."""
    words = shell.words
    return {
        "guided": (words("Guided"), words("Your card comes by itself. You see what fits, and pick a move.")),
        "yourself": (
            words("Find it yourself"),
            words("You draw for yourself and spot your own melds. Nothing is marked."),
        ),
    }


def way_choice(shell: Shell) -> Choice[str]:
    names = {way: name for way, (name, _) in ways_of_playing(shell).items()}
    chosen = "guided" if shell.settings.guided else "yourself"
    return Choice("way", shell.words("How you play"), names, chosen, lambda way: shell.change(guided=way == "guided"))


def four_colour_switch(shell: Shell) -> Switch:
    label, blurb = shell.words("Four-colour deck"), shell.words("Clubs are green and diamonds blue.")
    return Switch("four-colour", label, shell.settings.four_colour, setter(shell, "four_colour"), blurb)


def toggle_sound(shell: Shell) -> None:
    shell.change(sound=not shell.settings.sound)
    shell.sound("select")
    shell.device.announce(shell.words("Sound on") if shell.settings.sound else shell.words("Sound off"))


def toggle_fullscreen(shell: Shell) -> None:
    if not shell.device.toggle_fullscreen():
        shell.say(shell.words("Full screen is not available here. On an iPhone, add the game to the Home Screen."))


def setter(shell: Shell, name: str) -> Callable[[object], None]:
    return lambda value: shell.change(**{name: value})
