"""When each rule matters."""

from collections.abc import Sequence

from game.rules.melds import holds_meld
from game.rules.view import View


def rule_at(view: View, untold: Sequence[str]) -> str | None:
    """The rule to tell the player who is to move under the classic rules."""
    legal, has_duty = view.legal(), holds_meld(view.hand)
    matters = {
        "take": any(move.kind == "take" for move in legal),
        "four": any(move.kind == "meld" and move.banked for move in legal),
        "duty": has_duty,
        "goal": not (view.played or has_duty),
        "row": any(move.kind == "meld" and move.cards & view.row for move in legal),
        "score": bool(view.banks[view.mover]),
        "no-discard": view.played and not has_duty,
        "open-three": bool(view.threes),
        "end": min(view.held) == 1,
        "reserve": not view.reserve,
    }
    return next((rule for rule in untold if matters[rule]), None)
