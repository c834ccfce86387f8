"""What happens and what lies on the table, in sentences: for the move log, a screen reader and the terminal.

`names` has a name for each seat, and `you` is the seat that is addressed, if any. Verbs change with the person, so
"You …" and "{name} …" are always separate messages.
"""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from game.rules.cards import SUITS, Card, Cards, cards_in, points, rank_of, suit_of
from game.rules.events import Event, Step
from game.rules.melds import FOURTHS, is_set
from game.rules.moves import Move
from game.rules.refusals import Refusal
from game.rules.scoring import winners
from game.rules.view import View

from .cards import card_name, cards_name, points_name, rank_name, suit_name
from .grammar import Noun
from .words import Words

Names = Sequence[str]


def narrate(words: Words, step: Step, names: Names, you: int | None) -> str:
    """What just happened, or nothing for a hidden draw, which opens every turn and tells nobody anything."""
    event, view = step
    name, yours = names[event.seat], event.seat == you
    if event.kind == "deal":
        return words("You deal.") if yours else words("{name} deals.", name=name)
    if event.kind == "draw":
        return _draw(words, step, name, yours)
    if event.kind == "take":
        return _take(words, step, names, you)
    if event.kind == "over":
        return words("The deal is over. {outcome}.", outcome=outcome(words, view.scores(), names, you))
    if event.kind in {"three", "bank"}:
        return _meld(words, event, name, yours)
    told = _ending(words, event, name, yours)
    if view.held[event.seat] == 1 and not yours:
        return _sentences(told, words("{name} has one card left.", name=name))
    return told


def _draw(words: Words, step: Step, name: str, yours: bool) -> str:
    told, cards = "", cards_name(words, step.event.cards)
    if step.event.cards:
        told = (
            words("You draw {cards}.", cards=cards) if yours else words("{name} draws {cards}.", name=name, cards=cards)
        )
    return told if step.view.reserve else _sentences(told, words("The reserve is empty."))


def _meld(words: Words, event: Event, name: str, yours: bool) -> str:
    meld = _meld_name(words, event.cards, event.from_row)
    if event.kind == "three":
        return words("You lay {meld}.", meld=meld) if yours else words("{name} lays {meld}.", name=name, meld=meld)
    worth = points_name(words, points(event.cards))
    if yours:
        return words("Yes! You bank {meld}: {points}.", meld=meld, points=worth)
    return words("{name} banks {meld}: {points}.", name=name, meld=meld, points=worth)


def _take(words: Words, step: Step, names: Names, you: int | None) -> str:
    event, view = step
    has_counted = view.options.threes_score and event.owner == event.seat  # then the three was in the score already
    values = {
        "name": names[event.seat],
        "owner": names[event.owner],
        "three": cards_name(words, event.three),
        "cards": _added_name(words, event.cards, event.from_row),
        "points": points_name(words, points(event.cards if has_counted else event.cards | event.three)),
    }
    if event.seat == event.owner == you:
        return words("Yes! You take your own {three} with {cards}: {points}.", **values)
    if event.seat == you:
        return words("Yes! You take {owner}'s {three} with {cards}: {points}.", **values)
    if event.owner == you:
        return words("{name} takes your {three} with {cards}: {points}.", **values)
    if event.owner == event.seat:
        return words("{name} takes their own {three} with {cards}: {points}.", **values)
    return words("{name} takes {owner}'s {three} with {cards}: {points}.", **values)


def _ending(words: Words, event: Event, name: str, yours: bool) -> str:
    if event.kind == "end":
        return words("You end your turn.") if yours else words("{name} ends the turn.", name=name)
    card = card_name(words, cards_in(event.cards)[0])
    if yours:
        return words("You discard the {card}.", card=card)
    return words("{name} discards the {card}.", name=name, card=card)


def move_label(words: Words, move: Move, view: View) -> str:
    """A move as a command. No two legal moves of a position get the same one."""
    if move.kind == "end":
        return words("End the turn")
    if move.kind == "discard":
        return words("Discard the {card}", card=card_name(words, cards_in(move.cards)[0]))
    worth, from_row = points_name(words, view.gain(move)), move.cards & view.row
    if move.kind == "take":
        three, added = cards_name(words, move.three), _added_name(words, move.cards, from_row)
        return words("Take {three} with {cards}: {points}", three=three, cards=added, points=worth)
    meld = _meld_name(words, move.cards, from_row)
    if move.banked:
        return words("Bank {meld}: {points}", meld=meld, points=worth)
    # "Three kings" does not say which three.
    if is_set(move.cards) and (kept := FOURTHS.get(move.cards, 0) & view.hand):
        return words("Lay {meld} and keep {cards}", meld=meld, cards=cards_name(words, kept))
    return words("Lay {meld}", meld=meld)


def _meld_name(words: Words, meld: Cards, from_row: Cards) -> Noun:
    name = cards_name(words, meld)
    if not from_row:
        return name
    return words.noun("cards", "{meld} ({cards} from the row)", meld=name, cards=cards_name(words, from_row))


def _added_name(words: Words, cards: Cards, from_row: Cards) -> Noun:
    """The cards that a take adds. Only the house rule `row-takes` lets one come from the row."""
    parts = [cards_name(words, 1 << card) for card in cards_in(cards & ~from_row)]
    if from_row:
        parts.append(words.noun("cards", "{cards} from the row", cards=cards_name(words, from_row)))
    return words.series(parts)


def outcome(words: Words, scores: Sequence[int], names: Names, you: int | None) -> str:
    """Who won a deal or a match: a heading, so without a full stop."""
    if not any(scores):
        return words("A draw: nobody scored")
    best = winners(scores)
    others = [names[seat] for seat in best if seat != you]
    if len(best) == 1:
        return words("{name} wins", name=others[0]) if others else words("You win")
    if you in best:
        everyone = words.series([words.within("seat", "You"), *others])
        return words.within("the first name is You", "{names} share the win", names=everyone)
    return words("{names} share the win", names=words.series(others))


def read_hand(words: Words, view: View) -> str:
    if not view.hand:
        return words("You hold no cards.")
    cards = words.series(card_name(words, card) for card in cards_in(view.hand))
    return words.n("You hold {n} card: {cards}.", "You hold {n} cards: {cards}.", view.hand.bit_count(), cards=cards)


def read_row(words: Words, view: View, dead: Cards = 0) -> str:
    """The row suit by suit, as it lies on the table, and then what is left of the reserve."""
    row = cards_in(view.row)
    told = [words.n("The row has {n} card.", "The row has {n} cards.", len(row)) if row else words("The row is empty.")]
    for suit in SUITS:
        if ranks := tuple(rank_of(card) for card in row if suit_of(card) == suit):
            told.append(_read_suit(words, suit, ranks))
    if dead & view.row:
        told.append(words("Of no more use: {cards}.", cards=_card_names(words, dead & view.row)))
    if view.reserve:
        return _sentences(*told, words.n("The reserve has {n} card.", "The reserve has {n} cards.", view.reserve))
    return _sentences(*told, words("The reserve is empty."))


@lru_cache(maxsize=16)  # the table reads the row out afresh for every event
def _read_suit(words: Words, suit: int, ranks: tuple[int, ...]) -> str:
    return f"{suit_name(words, suit):Plain}: {', '.join(format(rank_name(words, rank), 'short') for rank in ranks)}."


def read_threes(words: Words, view: View, names: Names, you: int | None) -> str:
    """Each open three. "Three kings" names no suits, so the missing king is named too."""
    told = []
    for owner, cards in view.threes:
        three = cards_name(words, cards)
        if owner == you:
            told.append(words("You have laid {three}.", three=three))
        else:
            told.append(words("{name} has laid {three}.", name=names[owner], three=three))
        if is_set(cards):
            told.append(words("The fourth is the {card}.", card=card_name(words, cards_in(FOURTHS[cards])[0])))
    return _sentences(*told) or words("No threes lie open.")


def read_lacking(words: Words, three: Cards, lacking: Mapping[Card, int]) -> str:
    name = cards_name(words, three)
    if not lacking:
        return words("Nobody can take {three} any more.", three=name)
    return words("To take {three}: {cards}.", three=name, cards=_with_points(words, lacking))


def read_outs(words: Words, outs: Mapping[Card, int], kept: Mapping[Card, int]) -> str:
    """`kept` are the outs that would be left after the picked card's discard."""
    if not outs:
        return words("No card to wait for.")
    return _sentences(words("Waiting for: {cards}.", cards=_with_points(words, outs)), read_loss(words, outs, kept))


def read_loss(words: Words, outs: Mapping[Card, int], kept: Mapping[Card, int]) -> str:
    lost = {card: worth - kept.get(card, 0) for card, worth in outs.items() if kept.get(card, 0) < worth}
    return words("This discard gives up: {cards}.", cards=_with_points(words, lost)) if lost else ""


def read_partners(words: Words, partners: Cards) -> str:
    return words("Goes with: {cards}.", cards=_card_names(words, partners)) if partners else ""


@lru_cache(maxsize=4)
def _card_names(words: Words, cards: Cards) -> str:
    return ", ".join(card_name(words, card) for card in cards_in(cards))


def _with_points(words: Words, worths: Mapping[Card, int]) -> str:
    return "; ".join(_card_with_points(words, card, worth) for card, worth in worths.items())


@lru_cache(maxsize=32)
def _card_with_points(words: Words, card: Card, worth: int) -> str:
    return f"{card_name(words, card)}, {points_name(words, worth)}"


def read_score(words: Words, view: View, names: Names, you: int | None) -> str:
    """Each seat's points and, while the deal lasts, how many cards it holds."""
    told = []
    for seat, score in enumerate(view.scores()):
        worth = points_name(words, score)
        name = words.within("seat", "You") if seat == you else names[seat]
        held = "" if view.over else ", " + words.n("{n} card in hand", "{n} cards in hand", view.held[seat])
        told.append(f"{name}: {worth}{held}.")
    return _sentences(*told)


def refusal_text(words: Words, refusal: Refusal) -> str:
    return words("Rule {rule}: {reason}", rule=refusal.rule, reason=words(refusal.reason))


def error_text(words: Words, error: Exception) -> str:
    """Translate an error that has an English `template`, its `details` and perhaps a `line`."""
    template = getattr(error, "template", None)
    if template is None:
        return str(error)
    details = {
        name: refusal_text(words, value) if isinstance(value, Refusal) else value
        for name, value in getattr(error, "details", {}).items()
    }
    cause = words(template, **details)
    line = getattr(error, "line", None)
    return words("Line {line}: {cause}", line=line, cause=cause) if line else cause


def _sentences(*sentences: str) -> str:
    return " ".join(filter(None, sentences))
