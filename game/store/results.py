"""What has lately ended. Unlike the history, it is small enough to read as the game starts."""

from typing import NamedTuple

from .documents import IDS, Document, checked, field
from .saves import Saved, read_saved, write_saved

RESULT_LIMIT = 10  # of each kind
_DEAL_LIMIT = 100
_OPEN_LIMIT = 20


class Finish(NamedTuple):
    """The first time that a deal ended here."""

    when: int
    checksum: str  # of its packed form
    is_announced: bool


class Results(NamedTuple):
    """Each is oldest first."""

    matches: tuple[Saved, ...]
    deals: dict[str, Finish]  # by id
    open: tuple[str, ...]  # the ids of the matches that a player has sat down to, and not left

    def with_match(self, match: Saved, *, is_imported: bool = False) -> "Results":
        """One from an import counts as the oldest, so it never pushes out a game that was played here."""
        matches = list(self.matches)
        known = next((it for it in matches if (it.id, it.packed) == (match.id, match.packed)), None)
        if known:
            played = max(known.played, match.played, key=lambda it: (len(it), it))
            matches[matches.index(known)] = known._replace(assisted=known.assisted or match.assisted, played=played)
        else:
            matches.insert(0 if is_imported else len(matches), match)
        for old in [it for it in matches if it.kind == match.kind][:-RESULT_LIMIT]:
            matches.remove(old)
        return self._replace(matches=tuple(matches))

    def with_deal(self, deal_id: str, finish: Finish) -> "Results":
        first = self.deals.get(deal_id, finish)
        deals = self.deals | {deal_id: first._replace(is_announced=first.is_announced or finish.is_announced)}
        return self._replace(deals=dict(list(deals.items())[-_DEAL_LIMIT:]))

    def with_open(self, match_id: str, is_open: bool) -> "Results":
        if is_open == (match_id in self.open):
            return self
        others = tuple(other for other in self.open if other != match_id)
        return self._replace(open=(*others, match_id)[-_OPEN_LIMIT:] if is_open else others)


def write_results(results: Results) -> Document:
    deals = {deal_id: finish._asdict() for deal_id, finish in results.deals.items()}
    return {"matches": list(map(write_saved, results.matches)), "deals": deals, "open": results.open}


def read_results(document: Document) -> Results:
    return Results(
        tuple(read_saved(checked(match, dict, "matches")) for match in field(document, "matches", list)),
        {
            deal_id: Finish(field(it, "when", int), field(it, "checksum", str), field(it, "is_announced", bool))
            for deal_id, it in field(document, "deals", dict).items()
        },
        tuple(checked(match_id, str, "open", IDS) for match_id in field(document, "open", list)),
    )
