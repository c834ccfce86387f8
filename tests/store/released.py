"""The saved data of release 2ed271e. That code made the samples, and wrote facts.json from what it read in them."""

import json

from game.play import ladder
from game.play.career import survey
from game.play.challenge.friends import Friends
from game.play.evening import evening_of
from game.play.missed import late_results
from game.play.ladder.climb import LADDER
from tests.play.careers import finish
from tests.play.playing import SAMPLES

RELEASE = SAMPLES / "release-2ed271e"
FACTS = json.loads((RELEASE / "facts.json").read_bytes())
# As the first version with the Ladder and challenges wrote it and read it.
WITH_LADDER = SAMPLES / "with-ladder"


def facts(profile):
    settings, setup = profile.settings, profile.settings.setup
    found = {
        "matches": sorted(
            (it.id, it.kind, it.sheet, list(map(str, it.record().moves)), it.assisted, it.record().names)
            for it in profile.matches
        ),
        "deals": sorted((it.id, it.finished, it.scores, it.assisted, it.packed) for it in profile.recent(99)),
        "tallies": [[round(figure, 6) for figure in tally] for tally in profile.statistics()[:2]],
        "solved": sorted(profile.solved),
        "daily": {str(day): result for day, result in profile.daily_results.items()},
        "settings": [
            *(settings.language, settings.speed, settings.sound, settings.sort),
            *(setup.target, [player.name for player in setup.players]),
        ],
    }
    return json.loads(json.dumps(found))


def facts_with_ladder(profile):
    found, friends, history = facts(profile), Friends(profile), profile.history
    career, last = finish(survey(history, profile.daily_results)), profile.finished(lambda it: it.kind == "free")[-1]
    found |= {
        "stars": sorted(profile.read(LADDER).stars),
        "tries": sorted(profile.read(LADDER).tries.items()),
        "rungs": [(ladder.rung_of(it).number, it.totals) for it in profile.matches if it.kind == "ladder"],
        "to beat": [it.challenge.score(it.challenge.first) for it in profile.matches if it.kind == "challenge"],
        "friends": [
            ([game.sender.name for game in it.games], friends.own_side(it), it.answer and [*friends.tally(it)][-1])
            for it in friends.latest()
        ],
        "bests": career.bests,
        "rated": [career.rating.accuracy, career.rating.deals],  # the points move with the levels' anchors
        "evening": evening_of(history, last),
        "late": {str(day): result for day, result in finish(late_results(history)).items()},
    }
    return json.loads(json.dumps(found))
