"""The saved data of release 2ed271e. That code made the samples, and wrote facts.json from what it read in them."""

import json

from tests.play.playing import SAMPLES

RELEASE = SAMPLES / "release-2ed271e"
FACTS = json.loads((RELEASE / "facts.json").read_bytes())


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
