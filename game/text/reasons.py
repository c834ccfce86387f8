"""The coach's sentences. Those for a move must fit the table's message line on the smallest phone."""

from game.rules.cards import Cards, cards_in, rank_of

from .cards import cards_name, points_name, rank_name
from .grammar import Noun
from .words import Words


def reason_text(words: Words, kind: str, cards: Cards, number: int, against: int) -> str:
    """A reason of game/ai/reasons.py, field by field."""
    card, points = _either(words, cards) if cards.bit_count() < 3 else "", points_name(words, number)
    score = words("{own} to {rival}", own=number, rival=against)
    match kind:
        case "settled":
            return words("Nobody can score any more, so any move will do.")
        case "only":
            return words("It is your only move.")
        case "wins":
            return words("You can end the deal this turn and win, {score}.", score=score)
        case "ties":
            return words("You can end the deal this turn and share the win, {score}.", score=score)
        case "then":
            return words("After this you can bank a further {points} in the same turn.", points=points)
        case "contested":
            return words("Take it now: a rival may hold {card}.", card=card)
        case "lead":
            return words("It puts you in the lead, {score}.", score=score)
        case "banks":
            return words("Your bank grows to {n}, and nobody can take that away.", n=number)
        case "three-scores":
            return words("If it stays open, this three scores {points} for you.", points=points)
        case "untakeable":
            return words("No unseen card fits this three, so no rival can take it.")
        case "one-taker":
            return words("You must play, and a rival needs {card} to take this three.", card=card)
        case "duty":
            return words("You hold a meld, so you must play, and no play banks anything.")
        case "hurry":
            return words.n(
                "You lead, and this leaves you only {n} card to get rid of.",
                "You lead, and this leaves you only {n} cards to get rid of.",
                number,
            )
        case "blocks":
            return words("It takes {card} from the row before a rival can use it.", card=card)
        case "hopes":
            return words("Draw {card}, and you can take this three yourself.", card=card)
        case "behind":
            return words("Ending the deal now would lose it, {score}.", score=score)
        case "can-wait":
            return words("Only you can take {three}, so that can wait.", three=cards_name(words, cards))
        case "dead":
            return words("{card:Plain} can no longer be part of any four.", card=card)
        case "waits":
            return words("What you keep needs only {card} for a four.", card=card)
        case "outs":
            return words.n(
                "{n} unseen card would make a four with what you keep.",
                "Any of {n} unseen cards would make a four with what you keep.",
                number,
            )
        case "safe":
            return words("No rival can make a four with {card} from the row.", card=card)
        case "pair":
            rank = rank_name(words, rank_of(cards_in(cards)[0]))
            return words("Keep your {rank:plural}: both others are still unseen.", rank=rank)
        case "lonely":
            return words("{card:Plain} can make no four with any other card of yours.", card=card)
        case "fewest":
            return words("Of your cards, {card} has the fewest ways into a four.", card=card)
        case "least-use":
            return words("Of your cards, {card} gives the rivals the fewest fours.", card=card)
        case "cheapest":
            return words("No card of yours is worth less than {card}.", card=card)
        case "parks":
            return words("You can still use {card} from the row for a four.", card=card)
        case "begun":
            return words.n(
                "You keep two or more cards of {n} possible four.",
                "You keep two or more cards of {n} possible fours.",
                number,
            )
        case "judgement":
            return words("No single fact decides here: it is a matter of judgement.")
        case "loses":
            return words("That ends the deal while you are behind, {score}.", score=score)
        case "misses":
            return words("That passes up {points}.", points=points)
        case "banks-less":
            return words("That way the turn banks at most {n} of a possible {most}.", n=number, most=against)
        case "exposes":
            return words("A rival who holds {card} can take that three.", card=card)
        case "breaks":
            return words("That gives up a four which needs only {card}.", card=card)
        case "feeds":
            return words("From the row, {card} could complete a rival's four.", card=card)
        case "useful":
            return words.n(
                "{card:Plain} still fits {n} possible four.",
                "{card:Plain} still fits {n} possible fours.",
                number,
                card=card,
            )
    raise ValueError(f"unknown kind of reason {kind!r}")


def _either(words: Words, cards: Cards) -> Noun:
    if cards.bit_count() < 2:
        return cards_name(words, cards)
    first, second = (cards_name(words, 1 << card) for card in cards_in(cards))
    return words.noun("list", "{first} or {second}", first=first, second=second)
