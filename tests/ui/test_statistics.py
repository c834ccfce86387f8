from itertools import count

import pytest

from build.soak import random_record
from game.play import review
from game.play.match import Match
from game.play.setup import Setup
from game.store.history import History, ReviewTotals, past_deal
from game.play.memory import MemoryStorage
from game.store.notices import Notices
from game.ui.kit import slices
from game.ui.kit.intents import Back, Press
from game.ui.kit.items import Curve
from tests.driver import Driver
from tests.play.playing import advance


def played(number, scores, setup=None):
    setup = setup or Setup()
    deal = past_deal(Match.from_record(random_record(number, setup.options), setup, "free"), 0)
    assert deal.scores == scores
    return deal._replace(assisted=False)


USUAL = past_deal(advance(Match(Setup(), 1)), 0)
MASTERS = played(21, (44, 57, 0, 0), Setup().resized(4).with_level("master"))
WON, LOST = played(101, (64, 0, 0)), played(1, (0, 79, 0))


@pytest.fixture(autouse=True)
def _no_late_reviews(monkeypatch):
    """test_rating.py has those. Here the figures are to come from the given reviews alone."""
    monkeypatch.setattr(review, "WINDOW", 0)


def having(deals, reviews=()):
    numbered = [deal._replace(id=f"deal-{at}", finished=1_800_000_000 + at) for at, deal in enumerate(deals)]
    History(storage := MemoryStorage(), Notices()).add([*numbered, *reviews])
    return Driver("speed=instant", storage=storage)


def labels(game):
    return {control.label for control in game.controls.values()}


def test_no_deals_give_an_invitation_and_no_chart():
    game = having([]).press("statistics")
    assert "chart" not in game.controls and any(label.startswith("Finish a deal") for label in labels(game))


def test_the_figures_by_table_with_assisted_deals_apart():
    helped = played(3951, (99, 18, 0))._replace(assisted=True)
    deals = [WON, LOST, WON, helped, MASTERS]
    game = having(deals, [ReviewTotals("deal-0", 0.3, 20)]).press("statistics")
    assert labels(game) >= {"Deals: 4", "Wins (par 31%): 50%", "Best bank: 64", "Loss per move: 1.5%"}
    assert labels(game.press("kind-assisted")) >= {"Deals: 1", "Best bank: 99", "Loss per move: –"}
    assert "Amateur · 52 cards, 3 players. 3 deals, 67% won · assisted: 1" in labels(game.press("tables"))
    assert labels(game.press("table-2")) >= {"Master · 52 cards, 4 players", "Deals: 1", "Wins (par 25%): 0%"}
    assert "Deals: 4" in labels(game.press("tables", "table-0"))


def test_the_chart_is_drawn_and_told():
    game = having([WON, WON, LOST, LOST, LOST, LOST, LOST, LOST]).press("statistics")
    told = "After deal 2: +1.3. After deal 4: +0.7. After deal 6: 0.0. After deal 8: −0.7."
    assert game.controls["chart"].label == f"A chart of your wins above par. {told}"
    (curve,) = (item for layer in game.shell.layers() for item in layer.items if isinstance(item, Curve))
    heights = [y for _, y in curve.points]
    assert (heights.index(min(heights)), heights.index(max(heights))) == (2, 8)
    assert min(heights) >= 0 and max(heights) <= 1


def test_a_recent_deal_reopens_in_the_replay_and_in_the_review():
    game = having([MASTERS, *[USUAL] * 5]).press("statistics")
    assert "deal-6" not in game.controls
    assert game.press("more").host.page.focus == "deal-6" and "more" not in game.controls
    assert game.press("deal-6", "replay").shell.top.replay.record.moves == MASTERS.record.moves
    assert game.send(Back()).press("review").host.page.title.startswith("Review")
    game.send(Back()).send(Back())
    assert "Loss per move: –" not in labels(game)


def test_many_deals_are_counted_over_many_frames(monkeypatch):
    game = having([WON, LOST] * 1000)
    monkeypatch.setattr(slices, "perf_counter", count().__next__)  # each slice uses up a frame
    game.app.handle(Press("statistics"))
    frames = 0
    while game.frame():
        frames += 1
        assert "close" in game.controls
    assert frames >= 40 and "Deals: 2000" in labels(game)
    assert len(game.controls) < 30


def test_a_past_deal_can_be_sent_as_a_challenge():
    game = having([USUAL]).press("statistics", "deal-1", "challenge")
    assert "#challenge=" in game.host.clipboard
    assert game.send(Back()).press("friends").host.page.title == "Friends"
