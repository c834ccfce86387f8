"""Settings and matches as documents."""

import json
import re
from collections.abc import Container
from functools import lru_cache
from typing import Any

from game.ai.levels import LEVELS
from game.rules.options import DECK_SIZES, HOUSE_RULES, PLAYER_COUNTS, Options
from game.rules.record import RecordError
from game.rules.record.packed import Packed
from game.store.documents import Damaged, Document, Matching, checked, field, optional

from ..modes import MODES
from ..settings import CHOICES, Settings
from ..setup import MATCHES, TARGETS, Player, Scores, Setup, clean_name
from ..snapshot import Origin, Played, Snapshot

SAVE_TIMES = range(2**52)
_POINTS = range(381)  # a whole deck is worth 380
_SMALL = range(1001)
MATCH_IDS = Matching("[0-9a-f]{12}")
CODES = Matching("[0-9a-v]{12,8000}")  # of challenges
_SHORT_TEXTS = Matching("[A-Za-z0-9_-]{0,40}")
_ORIGINS = Matching("[ -~]{0,200}")


def write_settings(settings: Settings) -> Document:
    return settings._asdict() | {"setup": _write_setup(settings.setup)}


def read_settings(document: Document) -> Settings:
    """People edit this file, so letter case does not matter in it."""
    document = {name.lower(): value for name, value in document.items()}
    found: dict[str, Any] = {"table_chosen": "setup" in document}  # format 1 does not say, so its table stays
    for name, default in Settings()._asdict().items():
        if name == "setup" and name in document:
            found[name] = _read_setup(field(document, name, dict))
        elif name in CHOICES and name in document:
            found[name] = _word(document[name], name, CHOICES[name])
        elif name in document:
            found[name] = field(document, name, type(default), _SHORT_TEXTS if isinstance(default, str) else None)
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


def write_game(game: Snapshot) -> Document:
    """What a save and a line of the history have in common."""
    key, stage, head_start = game.origin
    rest = {
        "earlier": game.earlier,
        "origin": key,
        "stage": stage,
        "head_start": head_start,
        "challenge": game.challenge,
        "stood_in": game.stood_in,
    }
    return {"kind": game.kind, "deal": game.deal.text, "assisted": game.assisted} | {k: v for k, v in rest.items() if v}


def read_game(document: Document, match_id: str, setup: Setup, deal: Packed) -> Snapshot:
    if deal.options != setup.options or len(setup.players) != deal.options.players:
        raise Damaged("players")
    earlier = tuple(read_scores(scores, deal.options) for scores in optional(document, "earlier", list[object]()))
    if len(earlier) >= (setup.deal_count or 10_000):
        raise Damaged("earlier")
    kind = field(document, "kind", str, [name for name, mode in MODES.items() if mode.is_kept])
    assisted, challenge = field(document, "assisted", bool), optional(document, "challenge", "", CODES)
    stood_in = tuple(checked(it, int, "stood_in", _SMALL) for it in optional(document, "stood_in", list[object]()))
    return Snapshot(match_id, kind, setup, deal, earlier, (), assisted, _read_origin(document), challenge, stood_in)


def _read_origin(document: Document) -> Origin:
    key = optional(document, "origin", "", _ORIGINS)
    if rung := re.fullmatch(r"([0-9]{1,2})\+([0-9]{1,3})", key):  # format 1
        return Origin("", int(rung[1]), int(rung[2]))
    return Origin(key, optional(document, "stage", 0, _SMALL), optional(document, "head_start", 0, _SMALL))


def write_shelved(game: Snapshot, saved: int) -> Document:
    played = [{"deal": it.deal.text, "assisted": it.assisted} for it in game.played]
    return {"saved": saved, "id": game.id, "setup": _write_setup(game.setup), **write_game(game), "played": played}


def read_shelved(document: Document) -> tuple[Snapshot, int]:
    """A match, and when it was saved."""
    setup = _read_setup(field(document, "setup", dict))
    game = read_game(document, field(document, "id", str, MATCH_IDS), setup, read_deal(document))
    played = [Played(read_deal(it), field(it, "assisted", bool)) for it in optional(document, "played", list[object]())]
    if len(played) > len(game.earlier) or any(it.deal.options != setup.options for it in played):
        raise Damaged("played")
    return game._replace(played=tuple(played)), field(document, "saved", int, SAVE_TIMES)


def read_deal(document: object) -> Packed:
    try:
        deal = Packed.read(field(document, "deal", str))
        read_scores(list(deal.course.scores), deal.options)
    except RecordError as error:
        raise Damaged("deal") from error
    return deal


def read_scores(scores: object, options: Options) -> Scores:
    found = checked(scores, list, "scores")
    if len(found) != options.players:
        raise Damaged("scores")
    return tuple(checked(score, int, "scores", _POINTS) for score in found)


def write_players(players: tuple[Player, ...]) -> list[Document]:
    return [{"name": name, "level": level} | ({"face": face} if face else {}) for name, level, face in players]


def read_players(document: Document) -> tuple[Player, ...]:
    players = field(document, "players", list)
    if len(players) not in PLAYER_COUNTS:
        raise Damaged("players")
    names = [field(player, "name", str) for player in players]
    levels = [None if it.get("level", "") is None else _word(it.get("level"), "level", LEVELS) for it in players]
    faces = [optional(player, "face", "", _SHORT_TEXTS) for player in players]
    return _seated(tuple(zip(names, levels, faces, strict=True)))


@lru_cache(maxsize=64)
def _seated(seats: tuple[tuple[str, str | None, str], ...]) -> tuple[Player, ...]:
    """One copy for all the deals at a table, of which a history has thousands."""
    return tuple(Player(clean_name(name), level, face) for name, level, face in seats)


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
