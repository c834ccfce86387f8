import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.play.match import IllegalMove, Match
from game.play.memory import MemoryStorage
from game.play.profile import Profile
from game.play.referee import Phase, Referee
from game.play.seats import Script
from game.play.setup import Player, Setup
from game.rules.moves import END
from game.rules.options import HOUSE_RULES, Options
from game.rules.record import read
from tests.play.playing import matches
from tests.rules.tables import RECORDS, examples

PLAYERS = st.lists(st.sampled_from([Player(), Player(level="beginner")]), min_size=3, max_size=4).map(tuple)


@examples(30)
@given(PLAYERS, st.integers(1, 999), st.randoms(use_true_random=False))
def test_each_person_is_asked_in_their_own_turn_and_every_move_is_saved(players, number, random):
    saved = []
    match = Match(Setup(Options(36, len(players)), players), number)
    referee = Referee(match, lambda match: saved.append(match.snapshot()))
    while (phase := referee.phase) is not Phase.FINISHED:
        steps = []
        if phase is Phase.HANDOVER:
            assert len(match.people) > 1 and not referee.view.legal()
            referee.hand_over()
        elif phase is Phase.AWAITING:
            assert players[match.mover].is_person and referee.view.legal() not in ([], [END])
            steps = referee.submit(random.choice(referee.view.legal()))
        elif not referee.think():
            steps = referee.advance()
        assert {step.view.seat for step in steps} <= {referee.viewer}
    assert [len(it.deal.course.moves) for it in saved] == list(range(1, len(match.record().moves) + 1))


def test_a_script_plays_its_moves_and_a_pause_holds_the_deal():
    record = read(RECORDS[1].read_bytes())
    match = Match.from_record(record._replace(moves=()), Setup())
    seats = [Script(record.moves)] * record.options.players
    referee = Referee(match, seats=seats, pauses=lambda: len(match.record().moves) == 5)
    while referee.phase is Phase.THINKING:
        referee.advance()
    assert (referee.phase, match.record().moves) == (Phase.PAUSED, record.moves[:5])


def test_an_illegal_move_and_an_unknown_level_are_errors():
    with pytest.raises(IllegalMove):
        Referee(Match(Setup(), 1)).submit(END)
    with pytest.raises(ValueError, match="nobody is thinking"):
        Referee(Match(Setup(), 1)).advance()
    with pytest.raises(ValueError, match="unknown level 'grandmaster'"):
        Referee(Match(Setup(players=(Player(level="grandmaster"),) * 3), 1)).advance()


@pytest.mark.parametrize("rules", [*([rule] for rule in HOUSE_RULES), HOUSE_RULES], ids=" ".join)
def test_a_game_under_any_house_rule_opens_again(rules):
    storage, match = MemoryStorage(), Match(Setup(Options().with_house_rules(rules)), 1)
    Referee(match, Profile(storage).save).submit(match.view(match.mover).legal()[0])
    profile = Profile(storage.reopened())
    assert [it.record() for it in matches(profile)] == [match.record()] and not profile.take_notices()
