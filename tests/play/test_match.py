import pytest

from game.ai.match import standing_of
from game.play import match as match_module
from game.play.match import IllegalMove, Match, new_number
from game.play.setup import NAME_LIMIT, Player, Setup, clean_name
from game.rules import refusals
from game.rules.deals import DEAL_NUMBERS, deal
from game.rules.moves import END
from game.rules.options import Options
from game.rules.record import read, write
from tests.play.playing import advance
from tests.rules.tables import scenario

HANDS = "9c 9d 9h 9s 5d|2s 4h 6s 8h 10s|2h 4s 6h 8s Qs"


def at_four_nines(moves="", setup=None):
    return Match.from_record(read(scenario(HANDS, "Kd Ac Jd 3c", moves)), setup or Setup())


def play(match, *moves):
    for text in moves:
        match.play(next(move for move in match.view(match.mover).legal() if str(move) == text), 0)


def test_the_log_is_the_steps_as_they_came():
    match = Match(Setup(), 3)
    steps = match.opening_steps(0)
    while not match.over:
        move = match.view(0).legal()[0] if match.mover == 0 else list(match.think())[-1]
        steps += match.play(move, 0)
    assert match.past_steps(0) == steps
    assert read(write(match.record())).positions()[-1].scores() == match.totals
    assert (match.sheet, match.match_over, match.standing) == ((match.totals,), True, None)


def test_an_illegal_move_is_refused_with_its_rule_and_changes_nothing():
    match = at_four_nines()
    before = match.snapshot()
    with pytest.raises(IllegalMove) as caught:
        match.play(END, 0)
    assert (caught.value.refusal, match.snapshot()) == (refusals.DUTY, before)


def test_a_computer_is_told_the_same_whatever_is_hidden_and_whatever_the_number(monkeypatch):
    monkeypatch.setattr(match_module, "think", lambda *arguments: arguments)
    setup = Setup(players=(Player(level="amateur"),) * 3)
    numbered = Match(setup, 8)
    record = numbered.record()
    hidden = [card for card in record.cards if not numbered.view(numbered.mover).hand >> card & 1]
    swap = dict(zip(hidden, reversed(hidden), strict=True))
    other = record._replace(number=None, cards=tuple(swap.get(card, card) for card in record.cards))
    assert Match.from_record(other, setup).think() == numbered.think()


def test_undo_is_free_until_a_new_card_is_seen():
    match = at_four_nines()
    start = match.view(0)
    assert match.undo_seat is None
    play(match, "meld 9c 9d 9h 9s", "end")
    assert match.undo_is_free  # a rival's draw shows nothing
    match.undo()  # past `end`, which was no choice
    assert (match.view(0), match.assisted) == (start, False)

    play(match, "meld 9c 9d 9h 9s", "end", "discard Ac")
    assert not match.undo_is_free
    match.undo()
    assert (match.view(0), match.assisted) == (start, True)
    play(match, "meld 9c 9d 9h 9s", "end", "discard Ac")  # the cards lie as they did


def test_the_next_persons_draw_is_a_new_card():
    match = at_four_nines(setup=Setup(players=(Player(), Player(), Player(level="amateur"))))
    play(match, "meld 9c 9d 9h 9s", "end")
    assert match.undo_seat == 0 and not match.undo_is_free


def test_undo_stops_where_a_record_ended_and_once_the_deal_is_over():
    assert at_four_nines("meld 9c 9d 9h").undo_seat is None
    with pytest.raises(ValueError, match="nothing to undo"):
        advance(Match(Setup(), 1)).undo()


@pytest.mark.parametrize("players", [3, 4])
def test_in_a_round_each_deals_once_and_every_number_gives_its_deal(players):
    match = Match(Setup(match="round").resized(players), 5)
    dealers = []
    for index in range(players):
        if index:
            match.mark_assisted()
            match.next_deal(DEAL_NUMBERS[-1] - index // 2)  # the search for a number wraps round
        assert not match.match_over and not match.assisted
        assert match.standing == (match.totals, players - 1 - index, None)
        assert match.view(0) == deal(match.number, match.setup.options).view(0)
        dealers.append(match.view(0).dealer)
        advance(match)
    assert dealers == [(dealers[0] + turn) % players for turn in range(players)]
    assert match.match_over and match.totals == tuple(map(sum, zip(*match.sheet, strict=True)))
    with pytest.raises(ValueError, match="match is over"):
        match.next_deal(1)


def test_a_match_to_a_target_ends_with_the_deal_that_reaches_it():
    match = advance(Match(Setup(match="target", target=200), 5))
    while not match.match_over:
        assert max(match.totals) < 200
        match.next_deal(match.number + 100)
        advance(match)
    assert max(match.totals) >= 200 and len(match.sheet) > 1 and match.deal_count is None


def test_a_settled_deal_can_be_finished_at_once():
    shortened = 0
    for number in range(1, 30):
        match = Match(Setup(), number)
        with pytest.raises(ValueError, match="can still score"):
            match.finish()
        while not match.over and not match.scores_settled:
            advance(match, moves=1)
        if not match.over:
            scores = match.view(None).scores()
            assert match.finish(0)[-1].event.kind == "over"
            assert match.sheet == (scores,)
            shortened += 1
    assert shortened > 5


def test_a_record_sets_the_table_and_another_dealer_voids_the_number():
    record = read("Lesenka 1\nPlayers: 4\nDeck: 36\nDeal: 2026")
    match = Match.from_record(record, Setup())
    assert (match.setup.options, len(match.setup.players), match.number) == (Options(36, 4), 4, 2026)
    assert Match.from_record(record._replace(dealer=(record.dealer + 1) % 4), Setup()).number is None


def test_new_numbers_are_deal_numbers_and_differ():
    numbers = {new_number() for _ in range(20)}
    assert len(numbers) > 1 and all(number in DEAL_NUMBERS for number in numbers)


def test_resizing_keeps_the_person_and_the_level():
    setup = Setup().with_level("expert").resized(4)
    assert (setup.options.players, setup.players[3]) == (4, Player(level="expert"))
    last = setup._replace(players=(*setup.players[1:], Player("Аня")))
    assert last.resized(3).players[0] == Player("Аня")


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        (" Anna\n\tK. ", "Anna K."),
        ("\x1b[31mred\x07", "red"),
        ("\u202eabc\ud800", "abc"),
        ("Андреи\u0306", "Андрей"),
        ("я" * 10**6, "я" * NAME_LIMIT),
    ],
    ids=["spaces", "escapes", "direction", "decomposed", "long"],
)
def test_names_are_cleaned(typed, clean):
    assert clean_name(typed) == clean
    assert Match(Setup(players=(Player(typed), Player(), Player())), 1).record().names == (clean, "", "")


@pytest.mark.parametrize(
    ("typed", "standing"),
    [
        ("40 0 82, to 150", ((40, 0, 82), None, 150)),
        ("40, 0, 82; TO\u00a0 150.", ((40, 0, 82), None, 150)),
        ("40-0-82, 1 more", ((40, 0, 82), 1, None)),
        ("40 0 82 5, 1 more", None),
        ("second of three", None),
    ],
)
def test_a_standing_is_read_as_people_type_it(typed, standing):
    assert standing_of(read(f"Lesenka 1\nDeal: 5\nStanding: {typed}")) == standing
