"""Each rule in one line, for the moment at which it first matters."""

from .words import Words


def rule_line(words: Words, rule: str) -> str:
    return {
        "goal": words("To score, collect four of a rank or four in a row in one suit. Now discard."),
        "duty": words("Three matching cards must be laid open. They score nothing yet."),
        "take": words("Add the fourth card to an open three, and all four are yours!"),
        "four": words("Four matching cards go straight into your bank!"),
        "row": words("Your turn. Anybody may use one discard from the row in a meld."),
        "score": words("Your turn. Only banked cards count, and the richest bank wins."),
        "no-discard": words("After a play there is no discard. Play on, or end your turn."),
        "open-three": words("Whoever adds the fourth card takes an open three. For now, discard."),
        "end": words("Your turn. The deal ends as soon as any hand is empty."),
        "reserve": words("Your turn. The reserve is empty, so play goes on without drawing."),
        "faded": words("Your turn. Faded cards can never score again."),
    }[rule]
