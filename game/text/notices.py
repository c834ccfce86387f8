"""What a player is told about their saved data."""

from .words import Words


def notice_text(words: Words, kind: str) -> str:
    """`kind` is the value of a Notice."""
    return {
        "restored": words("A saved file was damaged, so its last good copy is in use."),
        "damaged": words("Some saved data cannot be read. It has been kept, not overwritten."),
        "newer": words("Some data was saved by a newer version of the game. It is left untouched."),
        "denied": words("The game is not allowed to save here. You can play on, but it will not be remembered."),
        "full": words("There is no room left to save. You can play on, but it will not be remembered."),
        "changed elsewhere": words("This game was continued in another window. Both versions are kept."),
    }[kind]
