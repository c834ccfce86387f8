"""Handing a file to the person, and asking for one."""

from .shell import Shell


def save_file(shell: Shell, name: str, data: bytes) -> None:
    try:
        place = shell.device.save_file(name, data)
    except OSError as error:
        shell.say(shell.words("The file could not be saved: {cause}", cause=error.strerror or str(error)))
    else:
        unsure = shell.words("If {file} does not arrive, copy it as text instead.", file=name)
        shell.say(shell.words("Saved as {file}", file=place) if place else unsure)


def ask_for_file(shell: Shell) -> None:
    """The file arrives later, as the route `OpenFile`."""
    if not shell.device.open_file():
        shell.say(shell.words("Drag the file onto this window."))
