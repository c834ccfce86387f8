"""Settings and matches as documents."""

from typing import Any

from game.ai.levels import LEVELS
from game.play.match import Scores, Snapshot
from game.play.modes import MODES
from game.play.settings import CHOICES, Settings
from game.play.setup import MATCHES, TARGETS, Player, Setup, clean_name
from game.rules.options import DECK_SIZES, HOUSE_RULES, PLAYER_COUNTS, Options
from game.rules.record import RecordError
from game.rules.record.packed import pack, unpack

from .documents import Damaged, Document, Matching, checked, field

_POINTS = range(381)  # a whole deck is worth 380
_MATCH_IDS = Matching("[0-9a-f]{12}")
_SHORT_TEXTS = Matching("[A-Za-z0-9_-]{0,40}")


def write_settings(settings: Settings) -> Document:
    return settings._asdict() | {"setup": _write_setup(settings.setup)}


def read_settings(document: Document) -> Settings:
    found: dict[str, Any] = {}
    for name, default in Settings()._asdict().items():
        if name == "setup" and name in document:
            found[name] = _read_setup(field(document, name, dict))
        elif name in document:
            among = CHOICES.get(name, _SHORT_TEXTS) if isinstance(default, str) else None
            found[name] = field(document, name, type(default), among)
    return Settings(**found)


def write_match(snapshot: Snapshot) -> Document:
    return {
        "id": snapshot.id,
        "kind": snapshot.kind,
        "setup": _write_setup(snapshot.setup),
        "earlier": snapshot.earlier,
        "deal": pack(snapshot.deal),
        "assisted": snapshot.assisted,
    }


def read_match(document: Document) -> Snapshot:
    setup = _read_setup(field(document, "setup", dict))
    try:
        deal = unpack(field(document, "deal", str))
    except RecordError as error:
        raise Damaged("deal") from error
    if deal.options != setup.options:
        raise Damaged("deal")
    earlier = tuple(read_scores(scores, deal.options) for scores in field(document, "earlier", list))
    if len(earlier) >= {"single": 1, "round": deal.options.players, "target": 10_000}[setup.match]:
        raise Damaged("earlier")
    match_id, kind = field(document, "id", str, _MATCH_IDS), read_kind(document)
    return Snapshot(match_id, kind, setup, earlier, deal, field(document, "assisted", bool))


def read_kind(document: Document) -> str:
    return field(document, "kind", str, [name for name, mode in MODES.items() if mode.is_kept])


def read_scores(scores: object, options: Options) -> Scores:
    found = checked(scores, list, "scores")
    if len(found) != options.players:
        raise Damaged("scores")
    return tuple(checked(score, int, "scores", _POINTS) for score in found)


def write_players(players: tuple[Player, ...]) -> list[Document]:
    return [player._asdict() for player in players]


def read_players(document: Document) -> tuple[Player, ...]:
    players = field(document, "players", list)
    if len(players) not in PLAYER_COUNTS:
        raise Damaged("players")
    return tuple(_read_player(checked(player, dict, "players")) for player in players)


def _read_player(document: Document) -> Player:
    name = field(document, "name", str)
    level = None if document.get("level", "") is None else field(document, "level", str, LEVELS)
    return Player(name and clean_name(name), level)


def _write_setup(setup: Setup) -> Document:
    return {
        "deck": setup.options.deck,
        "rules": setup.options.house_rules,
        "players": write_players(setup.players),
        "match": setup.match,
        "target": setup.target,
    }


def _read_setup(document: Document) -> Setup:
    players = read_players(document)
    rules = [checked(name, str, "rules", HOUSE_RULES) for name in field(document, "rules", list)]
    options = Options(field(document, "deck", int, DECK_SIZES), len(players)).with_house_rules(rules)
    return Setup(options, players, field(document, "match", str, MATCHES), field(document, "target", int, TARGETS))
