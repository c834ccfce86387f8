"""Handing a file to the person, and asking for one."""

from game.ui.shell import Shell


def save_file(shell: Shell, name: str, data: bytes) -> None:
    try:
        place = shell.device.save_file(name, data)
    except OSError as error:
        shell.say(shell.words("The file could not be saved: {cause}", cause=error.strerror or str(error)))
    else:
        shell.say(shell.words("Saved as {file}", file=place))


def ask_for_file(shell: Shell) -> None:
    """The file arrives later, through `records.take_file`."""
    if not shell.device.open_file():
        shell.say(shell.words("Drag the file onto this window."))
