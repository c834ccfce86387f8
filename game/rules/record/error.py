"""The one way in which a record is refused."""

from ..refusals import Refusal


class RecordError(ValueError):
    """What is wrong and where, kept in parts so that game.text can translate it.

    `line` counts from 1, and is 0 for a fault of the whole file. For an illegal move, `refusal` is the rule it breaks.
    """

    def __init__(self, line: int, template: str, **details: object) -> None:
        self.line = line
        self.template = template
        self.details = details
        refusal = details.get("refusal")
        self.refusal = refusal if isinstance(refusal, Refusal) else None
        rule = {"refusal": f"Rule {self.refusal.rule}: {self.refusal.reason}"} if self.refusal else {}
        cause = template.format_map(details | rule)
        super().__init__(f"Line {line}: {cause}" if line else cause)
