"""Tables more crowded than play is likely to bring about."""

from game.play.match import Match
from game.play.setup import Player, Setup
from game.rules.cards import DECKS, cards_in, mask_of
from game.rules.melds import THREES
from game.rules.moves import Three
from game.rules.options import Options
from game.rules.state import State
from game.ui.features.game.screen import GameScreen


def crowded(random, deck, players, threes, held):
    """Up to `threes` open threes, at most five to a seat; `held` cards for the first seat; the rest in the row."""
    left = DECKS[deck]
    hands = []
    for count in (held, *[1] * (players - 1)):
        hands.append(mask_of(random.sample(cards_in(left), count)))
        left &= ~hands[-1]
    owners = [seat for seat in random.sample(range(players), players) for _ in range(5)]
    laid = []
    for three in THREES:
        if len(laid) < min(threes, len(owners)) and three & left == three:
            laid.append(Three(owners[len(laid)], three))
            left &= ~three
    options = Options(deck, players, row_takes=held > 6)
    return State(options, 1, 0, tuple(hands), (), left, tuple(laid), (0,) * players, False, False, False, ())


def seat_at(driver, state, name="", level="amateur"):
    """Put the driver's person at a made-up position."""
    players = (Player(name), *[Player(name, level)] * (state.options.players - 1))
    match = Match(Setup(state.options, players), 1, "practice")
    match._states = [state]
    driver.shell.switch_to(screen := GameScreen(driver.shell, match))
    screen.referee.study = lambda: False  # it would take most of a test's time
    screen.play.ends_by_itself = False  # nobody can score at most of these tables
    driver.settle()
    return screen.table


def with_model(driver, **changes):
    """Have the table's screen replace these parts of its model, as a feature does."""
    screen = driver.shell.top
    model = screen.model
    screen.model = lambda: model()._replace(**changes)
    driver.shell.refresh()
    return driver.settle()
