import json

import pytest

from build.kills.judge import Judge
from build.kills.stops import kill_window


def test_the_real_game_resumes_after_kills_at_random_moments(tmp_path):
    counts = kill_window(5, tmp_path / "data")
    assert counts["resumed at the last move"] >= 2 and counts["moves"] > 0


def told(what, *moves):
    return json.dumps([what, ["a-1-7", moves, False, False]])


def test_the_judge_forgives_only_a_move_that_was_never_shown():
    life = [json.dumps(["resumed", None]), told("shown"), told("made", "discard 7h")]
    Judge().hear([*life, told("resumed")])
    with pytest.raises(AssertionError, match="resumed at"):
        Judge().hear([*life, told("shown", "discard 7h"), told("resumed")])
    with pytest.raises(AssertionError, match="resumed at None"):
        Judge().hear([*life, json.dumps(["resumed", None])])
