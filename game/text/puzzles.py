"""What a puzzle asks for, and what it says of an answer."""

from typing import NamedTuple

from .words import Words


class GoalText(NamedTuple):
    task: str
    solved: str
    failed: str  # where the coach has nothing more exact to say


def idea_name(words: Words, idea: str) -> str:
    return {
        "four": words("Find the four"),
        "win": words("Go out and win"),
        "take": words("Watch the open threes"),
        "park": words("Park half a pair"),
        "guard": words("Lay a safe three"),
        "safe": words("Feed no rival"),
        "sure": words("Hold your lead"),
    }[idea]


def goal_text(words: Words, goal: str) -> GoalText:
    return {
        "win": GoalText(
            words("End the deal in this turn, and win it."),
            words("Your hand is empty and your bank is the richest."),
            words("That does not win the deal at once."),
        ),
        "bank": GoalText(
            words("Bank as many points as you can in this turn."),
            words("No other turn banks as much."),
            words("Another turn banks more."),
        ),
        "park": GoalText(
            words("Park one card of a pair, and kill no four by it."),
            words("It still pairs with your hand, and every four lives on."),
            words("That parks nothing, or it kills a four."),
        ),
        "guard": GoalText(
            words("You must meld. Lay no three that a rival could take."),
            words("No unseen card fits what you laid."),
            words("A rival may be able to take what you laid."),
        ),
        "safe": GoalText(
            words("Discard the one card that no rival can use for a four."),
            words("The rivals cannot hold the rest of any four with that card."),
            words("A rival may be able to use that card."),
        ),
        "sure": GoalText(
            words("You lead. Find the one turn that makes your win certain."),
            words("However the cards lie, you can now hold your lead."),
            words("If the cards lie badly, a rival can still catch you."),
        ),
    }[goal]
