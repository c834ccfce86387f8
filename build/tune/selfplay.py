"""Many deals played side by side, so that the network weighs all their turns in one matrix product."""

from typing import Any

import numpy as np

from game.ai.beliefs import balance, clues, uses_of_cards
from game.ai.expert import count_fours, count_three
from game.ai.inputs import INPUTS, ODDS, THREE_FOURTHS, THREE_POINTS, Position, fill_inputs, fill_odds
from game.rules.cards import DECKS, cards_in
from game.rules.melds import FOURS, THREES
from game.rules.options import Options

from .table import (
    DEAL,
    MOST_TURNS,
    ROW_TAKES,
    TURN,
    Record,
    as_it_stands,
    draw,
    ends_deal,
    finish_turn,
    greedy_turn,
    list_turns,
    score,
    share_of_win,
    unseen_by,
)

Array = Any
NETWORK, EXPERT, GREEDY, EAGER = range(4)
OUTPUTS = 5  # the chance of winning, then the points still to come for each place
FOUR_COUNT = len(FOURS)

# A position that the network is asked about. `result` is the share of the win if the deal ends there, else -1.
QUESTION = np.dtype([("deal", "i8"), ("seat", "i8"), ("result", "f8"), ("scores", "i8", 4)], align=True)


def new_deals(random: np.random.Generator, options: Options, bots: Array) -> Array:
    """One deal for each row of `bots`, before its first draw."""
    count, players = len(bots), options.players
    deals = np.zeros(count, DEAL)
    cards = random.permuted(np.tile(cards_in(DECKS[options.deck]), (count, 1)), axis=1)
    reserve = options.deck - 5 * players
    deals["players"], deals["reserve"], deals["rules"], deals["bots"] = players, reserve, options[2:], bots
    deals["mover"] = random.integers(players, size=count)
    deals["cards"][:, :reserve] = cards[:, :reserve]
    deals["hands"][:, :players] = (1 << cards[:, reserve:]).reshape(count, players, 5).sum(axis=2)
    return deals


def expert_turn(turns: Record, count: int, deal: Record, weights: Array) -> int:
    """The choice of game.ai.expert with these weights."""
    seat, players, reserve = deal["mover"], deal["players"], deal["reserve"]
    unseen = unseen_by(deal, seat)
    best, most = 0, -1e9
    for index in range(count):
        turn = turns[index]
        if not turn["may_stop"]:
            continue
        hand, row = int(turn["hand"]), int(turn["row"])
        worth = weights[0] * score(turn, deal, seat)
        if ends_deal(turn, deal):
            worth += weights[12] * (share_of_win(turn, deal, seat) - 1 / players)
        else:
            for offset, feature in enumerate(
                count_fours(hand, row, int(unseen), int(turn["discard"]), reserve, players)
            ):
                worth += weights[1 + offset] * feature
            exposed = int(unseen | row if deal["rules"][ROW_TAKES] else unseen)
            for three in turn["threes"][: turn["open"]]:
                mine, drawn, lost = count_three(
                    THREE_POINTS[three], THREE_FOURTHS[three], hand, exposed, reserve, players
                )
                worth += weights[1] * mine + weights[9] * drawn + weights[10] * lost
            worth += weights[11] * hand.bit_count() * (reserve // players) / 10
        if worth > most:
            best, most = index, worth
    return best


def play_on(deal: Record, turns: Record, experts: Array) -> None:
    """Play the turns of the other bots, until the network is to draw. `experts` has each seat's weights."""
    while not deal["over"] and deal["bots"][deal["mover"]] != NETWORK:
        play_turn(deal, turns, experts)


def play_turn(deal: Record, turns: Record, experts: Array) -> None:
    draw(deal)
    bot, count = deal["bots"][deal["mover"]], list_turns(turns, deal)
    if bot == EXPERT:
        finish_turn(turns[expert_turn(turns, count, deal, experts[deal["mover"]])], deal)
    else:
        finish_turn(turns[greedy_turn(turns, count, bot == EAGER)], deal)


def fill_beliefs(beliefs: Array, deal: Record, seat: int, factors: Array, lessons: Array) -> None:
    """As game.ai.beliefs.believe. Adds to `lessons` how far each clue is from the truth, and how sure that is."""
    players, unseen = deal["players"], int(unseen_by(deal, seat))
    uses, cards = uses_of_cards(int(deal["hands"][seat]), int(deal["row"]), unseen), np.array(cards_in(unseen))
    sizes, fourths = np.full(players, deal["reserve"]), 0
    for three in deal["threes"][: deal["open"]]:
        fourths |= THREE_FOURTHS[three]
    found = np.empty((players, 52, 10), np.int64)
    beliefs[:] = 1.0
    for place in range(1, players):
        rival = (seat + place) % players
        sizes[place] = int(deal["hands"][rival]).bit_count()
        thrown = deal["thrown"][rival, : deal["discards"][rival]]
        for card in cards:
            for index, clue in enumerate(clues(card, unseen, uses[card], thrown, deal["untaken"][rival] & fourths)):
                beliefs[place, card] *= factors[clue]
                found[place, card, index] = clue
    balance(beliefs, sizes, cards)
    if len(lessons):
        for place in range(1, players):
            for card in cards:
                belief, held = beliefs[place, card], deal["hands"][(seat + place) % players] >> card & 1
                for index in range(10):
                    lessons[found[place, card, index], 0] += held - belief
                    lessons[found[place, card, index], 1] += belief * (1 - belief)


def position_after(
    turn: Record, deal: Record, seat: int, first: int, unseen: int, scores: Array, held: Array
) -> Position:
    players, laid, rules = deal["players"], 0, deal["rules"]
    for place in range(players):
        scores[place] = score(turn, deal, (seat + place) % players)
        held[place] = int(deal["hands"][(seat + place) % players] if place else turn["hand"]).bit_count()
    for index in range(turn["open"]):
        if turn["owners"][index] == seat:
            laid |= THREES[turn["threes"][index]]
    return Position(
        int(turn["hand"]), int(turn["row"]), int(unseen), int(turn["discard"]), turn["threes"][: turn["open"]], laid,
        scores[:players], held[:players], deal["reserve"], first, (rules[0] > 0, rules[1] > 0, rules[2] > 0, rules[3] > 0),
    )  # fmt: skip


def ask(
    deals: Array,
    watchers: Array,
    experts: Array,
    factors: Array,
    lessons: Array,
    asked: Array,
    after: Array,
    inputs: Array,
) -> int:
    """Bring each deal to the network's next turn, and list where its turns lead in `asked`, `after` and `inputs`.

    Where `watchers` names a seat, first list the position before the draw as that seat sees it.
    """
    turns, beliefs, odds = np.zeros(MOST_TURNS, TURN), np.ones((4, 52)), np.zeros((FOUR_COUNT, ODDS))
    held, total = np.zeros(4, np.int64), 0
    for number in range(len(deals)):
        deal = deals[number]
        play_on(deal, turns, experts)
        if deal["over"]:
            continue
        for watching in (True, False):
            seat = watchers[number] if watching else deal["mover"]
            if seat < 0 or seat >= deal["players"] or deal["bots"][seat] != NETWORK:
                continue
            if watching:
                as_it_stands(turns[0], deal, seat)
                count, first = 1, (deal["mover"] - seat) % deal["players"]
            else:
                draw(deal)
                count, first = list_turns(turns, deal), 1
            unseen = unseen_by(deal, seat)
            fill_beliefs(beliefs, deal, seat, factors, lessons)
            fill_odds(odds, position_after(turns[0], deal, seat, first, unseen, asked[total]["scores"], held), beliefs)
            for index in range(count):
                turn, question = turns[index], asked[total]
                if not watching and not turn["may_stop"]:
                    continue
                question["scores"][:] = 0
                position = position_after(turn, deal, seat, first, unseen, question["scores"], held)
                question["deal"], question["seat"], question["result"] = number, seat, -1.0
                inputs[total, :INPUTS] = 0
                if not watching and ends_deal(turn, deal):
                    question["result"] = share_of_win(turn, deal, seat)
                else:
                    fill_inputs(inputs[total], position, beliefs, odds)
                after[total] = turns[index]
                total += 1
    return total


def answer(deals: Array, asked: Array, after: Array, chances: Array, whims: Array, picks: Array) -> int:
    """Make in each deal the turn whose chance plus whim is highest.

    Each row of `picks` gets three indexes of `asked`: the turn made, the best turn, and a second pick by other whims.
    """
    start = count = 0
    while start < len(asked):
        number, end = asked[start]["deal"], start + 1
        picks[count] = start
        if after[start]["may_stop"]:
            while end < len(asked) and asked[end]["deal"] == number:
                for kind in range(3):
                    if chances[end] + whims[end, kind] > chances[picks[count, kind]] + whims[picks[count, kind], kind]:
                        picks[count, kind] = end
                end += 1
            finish_turn(after[picks[count, 0]], deals[number])
        start, count = end, count + 1
    return count


def results(deals: Array, experts: Array) -> Array:
    """For each deal and seat, the share of the win and then the scores by place. Other bots first play to the end."""
    turns, found = np.zeros(MOST_TURNS, TURN), np.zeros((len(deals), 4, OUTPUTS))
    for number in range(len(deals)):
        deal = deals[number]
        play_on(deal, turns, experts)
        as_it_stands(turns[0], deal, 0)
        for seat in range(deal["players"]):
            found[number, seat, 0] = share_of_win(turns[0], deal, seat)
            for place in range(deal["players"]):
                found[number, seat, 1 + place] = score(turns[0], deal, (seat + place) % deal["players"])
    return found
