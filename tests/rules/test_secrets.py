"""Views and events show a seat its own cards and no others."""

from hypothesis import given
from hypothesis import strategies as st

from game.rules.cards import DECKS, cards_in, cards_named, mask_of
from game.rules.events import move_steps, opening_steps
from game.rules.settled import scores_settled
from tests.rules.tables import examples, position, records


def steps(record, watcher):
    told = opening_steps(record.options, record.cards, record.dealer, watcher)
    for before, move in zip(record.positions(), record.moves, strict=False):
        told += move_steps(before, move, watcher)
    return told


@examples(60)
@given(records, st.randoms(use_true_random=True))
def test_swapping_hidden_cards_changes_nothing_that_a_seat_was_shown(record, dice):
    record = record._replace(moves=record.moves[: dice.randrange(len(record.moves))])
    watcher = dice.choice([None, *range(record.options.players)])
    hidden = cards_in(record.positions()[-1].view(watcher).unseen())
    swap = dict(zip(hidden, dice.sample(hidden, len(hidden)), strict=True))
    other = record._replace(cards=tuple(swap.get(card, card) for card in record.cards))
    assert steps(other, watcher) == steps(record, watcher)


@examples(30)
@given(records)
def test_a_seat_sees_its_own_draws_in_order_and_everything_at_the_end(record):
    players, end = record.options.players, record.positions()[-1]
    told = steps(record, 0)
    draws = [event for event, _ in told if event.kind == "draw"]
    assert len(draws) == len(record.cards) - 5 * players - len(end.reserve)
    for event, card in zip(draws, record.cards[5 * players :], strict=False):
        assert event.cards == (1 << card if event.seat == 0 else 0)
    assert told[0].view.hand == mask_of(record.cards[:5])
    assert [view.secrets for _, view in told] == [None] * (len(told) - 1) + [(end.hands, end.reserve)]


@examples(150)
@given(records, st.randoms(use_true_random=True))
def test_settled_scores_stay_as_they_are_whatever_is_played(record, dice):
    settled = [state for state in record.positions() if scores_settled(state.view(None))]
    for start in settled[:1]:
        assert all(scores_settled(start.view(seat)) for seat in range(record.options.players))
        for _ in range(10):
            state = start
            while not state.over:
                state = state.apply(dice.choice(state.legal()))
            assert state.scores() == start.scores()


def test_scores_are_settled_once_no_fourth_card_is_in_play():
    start = position("9c 9d 9h 3c 5d|2s 4h 6s 8h 10s|2h 4s 6h 8s Qs", "Kd", "meld 9c 9d 9h; end")
    assert not scores_settled(start.view(None))

    def late(*hands, rules=()):
        """Every other card lies in the row."""
        held = tuple(map(cards_named, hands))
        row = DECKS[52] & ~sum(held) & ~start.threes[0].cards
        return start._replace(options=start.options.with_house_rules(rules), hands=held, reserve=(), row=row).view(None)

    assert scores_settled(late("2c", "Kd", "5h Ks"))
    assert not scores_settled(late("2c", "9s", "5h"))
    assert not scores_settled(late("2c", "Kd", "5h", rules=["row-takes"]))
    assert not scores_settled(late("2c", "5h", "Kd Ks", rules=["threes-score"]))
