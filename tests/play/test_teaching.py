"""A newcomer's first deal, the table that they start at, and the step up from it."""

import json

import pytest

from build import newcomers
from game.ai.levels import choose
from game.play.career.career import Career
from game.play.career.stronger import stronger_level
from game.play.links import Request
from game.play.lobby import Lobby
from game.play.match import Match
from game.play.memory import MemoryStorage
from game.play.modes import FREE, TEACHING
from game.play.profile import Profile
from game.play.saved.forms import read_settings, write_settings
from game.play.settings import FIRST_TABLE, Settings
from game.play.setup import Player, Setup
from game.play.teaching.deals import NUMBERS
from game.play.teaching.moments import rule_at
from game.play.teaching.untold import RULES, UNTOLD
from tests.play.playing import advance, finished, past_deals


def test_nineteen_newcomers_in_twenty_score_within_four_turns():
    starts = newcomers.newcomers(250)
    assert sum(start.scores_early for group in starts.values() for start in group) >= 0.95 * 250
    assert all(start.takes_early for skill in newcomers.SKILLS[1:] for start in starts[skill])


@pytest.mark.parametrize("number", NUMBERS)
def test_the_search_finds_each_teaching_deal_and_not_its_neighbours(number):
    assert list(newcomers.teaching_deals(range(number - 2, number + 3))) == [number]


def test_only_the_first_deal_is_a_teaching_deal():
    lobby = Lobby(profile := Profile(MemoryStorage()))
    first = lobby.new_game(profile.settings.usual).match
    assert (first.mode, first.setup.key) == (TEACHING, "36 classic person,beginner,beginner single")
    assert first.number in NUMBERS and profile.read(UNTOLD) == RULES
    advance(first, profile, 1)
    assert lobby.new_game(FIRST_TABLE).match.mode is FREE


def test_a_teaching_deal_that_was_left_untouched_comes_again_and_counts_unaided():
    lobby = Lobby(profile := Profile(MemoryStorage()))
    for _ in range(2 * len(NUMBERS)):
        match = lobby.new_game(FIRST_TABLE).match
    assert len(profile.unfinished) == 1
    advance(match, profile)
    assert [(deal.game.mode, deal.is_rated) for deal in past_deals(profile)] == [(TEACHING, True)]


def test_another_table_or_a_finished_deal_means_plain_shuffles():
    lobby = Lobby(profile := Profile(MemoryStorage()))
    assert lobby.new_game(Setup()).match.mode is FREE
    finished(profile, kind="link")
    assert (lobby.new_game(FIRST_TABLE).match.mode, profile.read(UNTOLD)) == (FREE, ())


def test_links_keep_their_defaults():
    lobby = Lobby(Profile(MemoryStorage()))
    tables = [lobby.launch(it).match.setup for it in (Request(deal=7), Request(play=True, players=4))]
    assert tables == [Setup(), Setup().resized(4)]
    assert Setup().key == "52 classic person,amateur,amateur single"


def test_the_first_table_stays_through_other_settings_a_name_and_an_export():
    profile, other = Profile(storage := MemoryStorage()), Profile(MemoryStorage())
    profile.change(sound=False, setup=Setup().named("Anna"))
    other.import_(profile.export())
    assert Profile(storage).settings.usual == other.settings.usual == FIRST_TABLE.named("Anna")


def test_a_chosen_table_stays_even_if_it_is_the_old_default():
    profile, other = Profile(storage := MemoryStorage()), Profile(MemoryStorage())
    profile.change(setup=Setup(), table_chosen=True)
    other.import_(profile.export())
    format_1 = json.loads(json.dumps(write_settings(Settings())))
    del format_1["table_chosen"]
    assert Profile(storage).settings.usual == other.settings.usual == read_settings(format_1).usual == Setup()


def test_every_rule_has_its_moment_within_a_few_deals():
    untold, order = list(RULES), []
    for number in (NUMBERS[0], *range(1, 12)):
        match = Match(FIRST_TABLE, number)
        while not match.over:
            view = match.view(match.mover)
            if not match.mover and (rule := rule_at(view, untold)):
                untold.remove(rule)
                order.append(rule)
            match.play(choose("beginner", view, 0), None)
    assert (order[0], untold) == ("goal", [])


def test_stronger_rivals_are_offered_at_every_third_win_until_they_are_met():
    profile, career, offers = Profile(MemoryStorage()), Career(), []
    for number in range(1, 40):
        finished(profile, number, setup=FIRST_TABLE)
    wins = [it for it in past_deals(profile) if it.scores[0] > max(it.scores[1:])]
    for deal in wins[:6]:
        career.add(deal)
        offers.append(stronger_level(career, FIRST_TABLE))
    assert offers == [None, None, "amateur"] * 2
    finished(other := Profile(MemoryStorage()), setup=FIRST_TABLE.with_level("amateur"))
    career.add(past_deals(other)[0])
    assert stronger_level(career, FIRST_TABLE) is None


def test_people_on_one_device_keep_their_names_and_two_get_a_computer():
    anna, hare = Player("Anna"), Player(level="beginner")
    tables = [FIRST_TABLE.named("Anna").shared_by(people).cleaned().players for people in (2, 3, 4)]
    assert tables == [(anna, Player(), hare), (anna, Player(), Player()), (anna, *[Player()] * 3)]
