"""When each rule matters."""

from collections.abc import Sequence

from game.rules.melds import holds_meld
from game.rules.view import View

from .. import hope


def rule_at(view: View, untold: Sequence[str]) -> str | None:
    """The rule to tell the player who is to move under the classic rules."""
    legal, has_duty, faded = view.legal(), holds_meld(view.hand), hope.dead(view)
    matters = {
        "take": any(move.kind == "take" for move in legal),
        "four": any(move.kind == "meld" and move.banked for move in legal),
        "duty": has_duty,
        "goal": not (view.played or has_duty),
        "row": bool(view.row) and not view.played,  # a rival may use the very next discard
        "score": bool(view.banks[view.mover]),
        "no-discard": view.played and not has_duty,
        "open-three": any(not three & faded for _, three in view.threes),
        "end": min(view.held) <= 2,
        "reserve": not view.reserve,
        "faded": bool(faded),
    }
    return next((rule for rule in untold if matters[rule]), None)
