"""Settings and matches as documents."""

import json
from collections.abc import Container
from typing import Any, NamedTuple

from game.ai.levels import LEVELS
from game.play.identity import game_key
from game.play.match import Played, Scores, Snapshot
from game.play.modes import MODES
from game.play.settings import CHOICES, Settings
from game.play.setup import MATCHES, TARGETS, Player, Setup, clean_name
from game.rules.options import DECK_SIZES, HOUSE_RULES, PLAYER_COUNTS, Options
from game.rules.record import RecordError
from game.rules.record.packed import pack, table_of, unpack

from .documents import Damaged, Document, Matching, checked, field

SAVE_TIMES = range(2**52)
_POINTS = range(381)  # a whole deck is worth 380
MATCH_IDS = Matching("[0-9a-f]{12}")
CODES = Matching("[0-9a-v]{12,8000}")  # of challenges
_SHORT_TEXTS = Matching("[A-Za-z0-9_-]{0,40}")
_ORIGINS = Matching("[ -~]{0,200}")


def write_settings(settings: Settings) -> Document:
    return settings._asdict() | {"setup": _write_setup(settings.setup)}


def read_settings(document: Document) -> Settings:
    """People edit this file, so letter case does not matter in it."""
    document = {name.lower(): value for name, value in document.items()}
    found: dict[str, Any] = {}
    for name, default in Settings()._asdict().items():
        if name == "setup" and name in document:
            found[name] = _read_setup(field(document, name, dict))
        elif name in CHOICES and name in document:
            found[name] = _word(document[name], name, CHOICES[name])
        elif name in document:
            found[name] = _plain_field(document, name, default)
    code, *region = found.get("language", "").partition("_")
    return Settings(**found)._replace(language="".join((code.lower(), *region)))


def check_settings(settings: Settings) -> None:
    """Raises ValueError for what could be written but not read back."""
    try:
        read_settings(json.loads(json.dumps(write_settings(settings))))
    except Damaged as error:
        raise ValueError(f"this value of “{error}” cannot be saved") from error


def check_setup(setup: Setup) -> None:
    check_settings(Settings(setup=setup))


class Saved(NamedTuple):
    """A match whose deal is still packed, since unpacking plays every move."""

    saved: int  # when, in milliseconds
    id: str
    kind: str
    setup: Setup
    earlier: tuple[Scores, ...]
    packed: str
    assisted: bool
    origin: str
    played: tuple[Played, ...] = ()
    challenge: str = ""

    @property
    def key(self) -> str:
        """As `identity.key_of`."""
        if MODES[self.kind].is_random:
            return self.id
        deal = self.packed.split("-")[2]
        return self.origin or game_key(self.kind, int(deal) if deal.isdigit() else None, self.setup)

    def snapshot(self) -> Snapshot:
        try:
            deal = unpack(self.packed)
        except RecordError as error:
            raise Damaged("deal") from error
        rest = self.assisted, self.origin, self.played, self.challenge
        return Snapshot(self.id, self.kind, self.setup, self.earlier, deal, *rest)


def saved_form(snapshot: Snapshot, saved: int) -> Saved:
    match_id, kind, setup, earlier, deal, assisted, origin, played, challenge = snapshot
    return Saved(saved, match_id, kind, setup, earlier, pack(deal), assisted, origin, played, challenge)


def write_saved(match: Saved) -> Document:
    return {
        "saved": match.saved,
        "id": match.id,
        "kind": match.kind,
        "setup": _write_setup(match.setup),
        "earlier": match.earlier,
        "deal": match.packed,
        "assisted": match.assisted,
        **({"origin": match.origin} if match.origin else {}),
        **({"played": [{"deal": it.packed, "assisted": it.assisted} for it in match.played]} if match.played else {}),
        **({"challenge": match.challenge} if match.challenge else {}),
    }


def read_saved(document: Document) -> Saved:
    setup, packed = _read_setup(field(document, "setup", dict)), field(document, "deal", str)
    if read_table(packed) != setup.options:
        raise Damaged("deal")
    earlier = tuple(read_scores(scores, setup.options) for scores in field(document, "earlier", list))
    if len(earlier) >= {"single": 1, "round": setup.options.players, "target": 10_000}[setup.match]:
        raise Damaged("earlier")
    saved, match_id = field(document, "saved", int, SAVE_TIMES), field(document, "id", str, MATCH_IDS)
    assisted, origin = field(document, "assisted", bool), checked(document.get("origin", ""), str, "origin", _ORIGINS)
    deals = checked(document.get("played", []), list, "played")
    played = tuple(Played(field(it, "deal", str), field(it, "assisted", bool)) for it in deals)
    if len(played) > len(earlier) or any(read_table(it.packed) != setup.options for it in played):
        raise Damaged("played")
    challenge = field(document, "challenge", str, CODES) if "challenge" in document else ""
    return Saved(saved, match_id, read_kind(document), setup, earlier, packed, assisted, origin, played, challenge)


def write_shelved(snapshot: Snapshot, saved: int) -> Document:
    return write_saved(saved_form(snapshot, saved))


def read_shelved(document: Document) -> tuple[Snapshot, int]:
    """A match, and when it was saved."""
    match = read_saved(document)
    return match.snapshot(), match.saved


def read_table(packed: str) -> Options:
    try:
        return table_of(packed)
    except RecordError as error:
        raise Damaged("deal") from error


def read_kind(document: Document) -> str:
    return field(document, "kind", str, [name for name, mode in MODES.items() if mode.is_kept])


def read_scores(scores: object, options: Options) -> Scores:
    found = checked(scores, list, "scores")
    if len(found) != options.players:
        raise Damaged("scores")
    return tuple(checked(score, int, "scores", _POINTS) for score in found)


# Any further flag, number or text of a Player is saved when it differs from its default.
_EXTRAS = dict(list(Player._field_defaults.items())[2:])


def write_players(players: tuple[Player, ...]) -> list[Document]:
    return [
        {name: value for name, value in player._asdict().items() if name not in _EXTRAS or value != _EXTRAS[name]}
        for player in players
    ]


def read_players(document: Document) -> tuple[Player, ...]:
    players = field(document, "players", list)
    if len(players) not in PLAYER_COUNTS:
        raise Damaged("players")
    return tuple(_read_player(checked(player, dict, "players")) for player in players)


def _read_player(document: Document) -> Player:
    name = field(document, "name", str)
    level = None if document.get("level", "") is None else _word(document.get("level"), "level", LEVELS)
    extras = {key: _plain_field(document, key, default) for key, default in _EXTRAS.items() if key in document}
    return Player(name and clean_name(name), level, **extras)


def _plain_field(document: Document, name: str, default: object) -> Any:
    """A flag, a number or a short text, as its default is."""
    if isinstance(default, float) and type(value := document[name]) in {int, float} and abs(value) < 1e15:
        return float(value)
    if isinstance(default, float):
        raise Damaged(name)
    return field(document, name, type(default), _SHORT_TEXTS if isinstance(default, str) else None)


def _word(value: object, name: str, among: Container[object]) -> str:
    return checked(checked(value, str, name).lower(), str, name, among)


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
    rules = [_word(name, "rules", HOUSE_RULES) for name in field(document, "rules", list)]
    options = Options(field(document, "deck", int, DECK_SIZES), len(players)).with_house_rules(rules)
    length = _word(document.get("match"), "match", MATCHES)
    return Setup(options, players, length, field(document, "target", int, TARGETS))
