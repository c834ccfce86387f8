"""What "the same game" means, for links, the element, the terminal, resuming and importing."""

from .match import Snapshot
from .modes import MODES
from .setup import Setup


def table_key(setup: Setup) -> str:
    """The same for two tables with the same deck, rules, seats, levels and length of match. Names do not matter."""
    rules = ",".join(setup.options.house_rules) or "classic"
    seats = ",".join(player.level or "person" for player in setup.players)
    return f"{setup.options.deck} {rules} {seats} {setup.target if setup.match == 'target' else setup.match}"


def game_key(kind: str, number: int | None, setup: Setup) -> str:
    """The same for two games of one mode that start with the same cards at the same table. Saves hold it."""
    return f"{kind} {number or 0} {table_key(setup)}"


def key_of(snapshot: Snapshot) -> str:
    """A match that nobody asked for by its cards is the same only as its own copies."""
    if MODES[snapshot.kind].is_random:
        return snapshot.id
    return snapshot.origin or game_key(snapshot.kind, snapshot.deal.number, snapshot.setup)


def people_moves(snapshot: Snapshot) -> list[int]:
    """The number of each move, from 1, that a person has made in the current deal."""
    history = snapshot.deal.positions()[-1].history
    return [number for number, (seat, _) in enumerate(history, 1) if snapshot.setup.players[seat].is_person]


def covers(ours: Snapshot, theirs: Snapshot) -> bool:
    """Whether they are the same game, and ours has every move that a person made in theirs."""
    if ours.id != theirs.id and (key_of(ours) != key_of(theirs) or ours.earlier or theirs.earlier):
        return False
    made = max(people_moves(theirs), default=0)
    if theirs.earlier and not made:  # each copy of a match draws its own next deal
        return ours.earlier[: len(theirs.earlier)] == theirs.earlier
    return ours.continues(theirs._replace(id=ours.id, deal=theirs.deal._replace(moves=theirs.deal.moves[:made])))
