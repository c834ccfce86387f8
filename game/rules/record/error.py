"""The one way in which a record is refused."""

from ..refusals import Refusal


class RecordError(ValueError):
    """What is wrong and where, kept in parts so that game.text can translate it.

    `line` counts from 1, and is 0 for a fault of the whole file. For an illegal move `refusal` is the rule that
    stops it, and `details["reason"]` is that refusal's English sentence.
    """

    def __init__(self, line: int, template: str, refusal: Refusal | None = None, **details: object) -> None:
        if refusal:
            details |= refusal._asdict()
        self.line = line
        self.template = template
        self.refusal = refusal
        self.details = details
        cause = template.format(**details)
        super().__init__(f"Line {line}: {cause}" if line else cause)
