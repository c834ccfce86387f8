"""Every released Python name, with its parameters. A line is `module:name(required optional= *keyword=)`."""

import doctest
from functools import reduce
from importlib import import_module
from inspect import signature
from pathlib import Path

from game.play.match import Match
from game.play.memory import MemoryStorage
from game.play.profile import Profile
from game.play.setup import Setup

RELEASED = [
    line for file in Path(__file__).parent.glob("samples/api-*.txt") for line in file.read_text("utf-8").splitlines()
]


def check(line):
    path, is_called, listed = line.removesuffix(")").partition("(")
    module, name = path.split(":")
    found = reduce(getattr, name.split("."), import_module(module))
    if is_called:
        now, then = signature(found), listed.split()
        positional = [word.rstrip("=") for word in then if not word.startswith("*")]
        assert list(now.parameters)[: len(positional)] == positional, line
        now.bind(**{word.strip("*="): None for word in then})
        now.bind(**{word.strip("*"): None for word in then if not word.endswith("=")})


def test_every_released_name_is_there_and_takes_the_same_arguments():
    assert len(RELEASED) > 200
    for line in RELEASED:
        check(line)


def test_a_match_and_a_profile_keep_their_attributes():
    match = Match(Setup(), 7, "link")
    assert (match.kind, match.setup, match.number, match.assisted) == ("link", Setup(), 7, False)
    assert Profile(MemoryStorage()).settings.setup == Setup()


def test_the_manuals_examples_run():
    manual = (Path(__file__).parents[1] / "docs" / "python.md").read_text("utf-8")
    failed, attempted = doctest.DocTestRunner().run(
        doctest.DocTestParser().get_doctest(manual, {}, "python.md", None, 0)
    )
    assert not failed and attempted > 20
