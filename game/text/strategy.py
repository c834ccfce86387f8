"""The lessons of strategy."""

from typing import NamedTuple

from .words import Words


class LessonText(NamedTuple):
    title: str
    gist: str
    advice: str
    ignoring: str  # what the bot of the experiment does
    habit: str  # what a player did
    nudge: str  # after a wrong move in its position


def lesson_text(words: Words, lesson: str) -> LessonText:
    match lesson:
        case "hold-threes":
            return LessonText(
                words("Hold your threes back"),
                words("An open three scores nothing, and anybody can take it."),
                words(
                    "Two cards of yours and one in the row make a three, but you need not lay it. "
                    "Keep the two, and wait: draw the fourth card, and you bank all four at once. "
                    "Lay the three, and whoever has that card gets the points."
                ),
                words("Laying every three"),
                words("You laid a three that could have waited."),
                words("Keep the cards of that three, and discard one that you don't need."),
            )
        case "take-threes":
            return LessonText(
                words("Watch the open threes"),
                words("One card of yours can be worth four."),
                words(
                    "After every draw, look at each open three, your own too. "
                    "One card that fits puts all four into your bank. A run can be taken from either end."
                ),
                words("Never taking a three"),
                words("You passed up a three that you could take."),
                words("Look at the open threes: one of your cards fits."),
            )
        case "bank-now":
            return LessonText(
                words("Don't sit on a four"),
                words("Cards in your hand score nothing."),
                words(
                    "A four that you could bank is not yours yet. A rival may use its card in the row, "
                    "or end the deal before your next turn. "
                    "Look for fours that need one card from the row, and bank them. "
                    "If no rival can have a fourth card and you have a draw to come, do it in two steps: "
                    "lay three now, and add the fourth next turn instead of discarding."
                ),
                words("Banking at the last draw"),
                words("You passed up a four that you could bank."),
                words("Three of your cards and one from the row make a four."),
            )
        case "park-pairs":
            return LessonText(
                words("Park half a pair"),
                words("The row is your second hand."),
                words(
                    "A meld may take one card from the row. If two of your cards go together, discard one of them "
                    "and keep a loner: the pair still works, and you have one more card to build on. "
                    "Don't park if that four has a card in the row already, or to keep a dead card."
                ),
                words("Always throwing a loner"),
                words("You threw a loner when you could have parked a card."),
                words("Keep your loners. One card of a pair can wait in the row."),
            )
        case "use-the-row":
            return LessonText(
                words("Build on the row"),
                words("One card of every four can come from the row."),
                words(
                    "A card with a partner in the row is nearly a pair, and a pair with one needs a single draw. "
                    "Look at the row before you discard, and keep what goes with it."
                ),
                words("Discarding with no look at the row"),
                words("You threw a card that went with the row."),
                words("Keep the cards that go with a card in the row."),
            )
        case "count-cards":
            return LessonText(
                words("Let dead cards go"),
                words("A pair is worth nothing once its four is gone."),
                words(
                    "A meld takes only one card from the row. So a four is dead when two of its cards lie there, "
                    "or one is in a bank or in another three. Throw the cards that wait for it, however good they look."
                ),
                words("Waiting for dead fours"),
                words("You kept cards for a four that was dead."),
                words("Find a card that fits no four any more, and throw it."),
            )
        case "keep-high":
            return LessonText(
                words("Keep the high cards"),
                words("Four kings score 40, and four twos 8."),
                words(
                    "Cards left in your hand cost nothing, and one high four often wins the deal. "
                    "Of two loners with the same chances, throw the lower."
                ),
                words("Throwing the higher card"),
                words("You threw a high card and kept a low one."),
                words("Keep the high cards. Which low one has the least to offer?"),
            )
        case "safe-discards":
            return LessonText(
                words("Feed no rival"),
                words("Your discard may be a rival's fourth card."),
                words(
                    "Late in the deal few cards are unseen, and the rivals hold most of them. "
                    "If three unseen cards make a four with yours, throw another card."
                ),
                words("Discarding with no thought for the rivals"),
                words("You threw a card that a rival could use."),
                words("A rival may be able to use that card. Find a safe one."),
            )
    raise ValueError(f"unknown lesson {lesson!r}")


def recurs_text(words: Words, lesson: str, count: int, deals: int) -> str:
    often = words.n("In {count} of your last {n} deal.", "In {count} of your last {n} deals.", deals, count=count)
    return f"{lesson_text(words, lesson).habit} {often}"
