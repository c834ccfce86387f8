"""A challenge's code, and finding it in a message."""

import textwrap
from quopri import encodestring
from urllib.parse import quote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.ai.levels import LEVELS
from game.play import links
from game.play.challenge.code import CODE_LIMIT, ChallengeError, decode, encode, seal
from game.play.challenge.comparison import parting
from game.play.challenge.games import Sender
from game.play.challenge.message import code_in
from game.play.incoming import request_in
from game.play.match import Match
from game.play.setup import MATCHES, NAME_LIMIT, Player, Setup, clean_name
from game.rules.deals import shuffled
from game.rules.options import HOUSE_RULES, Options
from game.rules.record import SIZE_LIMIT, Record, read, write
from game.text import Words, languages
from game.text.challenge import message
from tests.play.challenging import MESSAGES, Person, play_out

TEXT = MESSAGES[0]
LINK = TEXT.split()[-1]
CODE = LINK.partition("=")[2]
NAMES = st.text(max_size=30).map(clean_name)


@st.composite
def tables(draw):
    options = Options(draw(st.sampled_from([36, 52])), draw(st.integers(3, 4)))
    players = [
        Player(draw(st.sampled_from(["", "Sova"])), draw(st.sampled_from(LEVELS))) for _ in range(options.players)
    ]
    players[draw(st.integers(0, options.players - 1))] = Player()
    rules = draw(st.sets(st.sampled_from(HOUSE_RULES)))
    return Setup(
        options.with_house_rules(rules), tuple(players), draw(st.sampled_from(MATCHES)), draw(st.integers(1, 200))
    )


@given(tables(), st.integers(1, 999_999_999), NAMES, NAMES, st.integers())
@settings(max_examples=60)
def test_both_games_come_back_move_for_move(setup, number, first, second, seed):
    match, friend = play_out(Match(setup, number), seed), Person(second)
    challenge = Person(first).friends.challenge(match)
    assert decode(encode(challenge)) == challenge
    reply = play_out(friend.friends.accept(friend.lobby, challenge).match, seed + 1)
    answer = decode(code_in(f"#challenge={encode(friend.friends.answer(reply))}"))
    for game, played, name in zip(answer.games, (match, reply), (first, second), strict=True):
        assert [deal[:5] for deal in game.deals] == [read(write(deal))[:5] for deal in played.records]
        assert (game.sender.name, answer.score(game).points) == (name, played.totals[challenge.seat])


def test_the_links_of_the_first_release_open_as_they_did():
    deal, deal_answer, match, match_answer = (decode(code_in(text)) for text in MESSAGES)
    assert [encode(it) for it in (deal, deal_answer, match, match_answer)] == list(map(code_in, MESSAGES))
    assert (deal, match) == (deal_answer._replace(answer=None), match_answer._replace(answer=None))
    assert (deal.id, match.id) == ("30b36c3157b83051", "1531c307108ad2e0")
    assert (deal.setup, match.setup.target, match.setup.players[2]) == (
        Setup(Options(36)),
        90,
        Player("Pushok", "beginner"),
    )
    found = [
        (game.sender.name, [(it.number, it.positions()[-1].scores()) for it in game.deals])
        for game in (*deal_answer.games, *match_answer.games)
    ]
    assert found == [
        ("Аня", [(11, (0, 77, 39))]),
        ("Jörg", [(11, (47, 0, 80))]),
        ("", [(2026, (141, 0, 28, 0))]),
        ("Jörg", [(2026, (64, 0, 0, 0)), (997834996, (40, 28, 0, 37))]),
    ]
    assert [str(way.move) for way in parting(deal_answer).ways] == ["discard 8h", "discard 8c"]


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("address", ["", "https://some-long-user-name.github.io/lesenka-card-game/"])
def test_a_deal_and_its_answer_stay_under_500_characters(language, address):
    """At the worst: cards with no number, the most moves, and five names of the widest letters."""
    name, options = "🂡" * NAME_LIMIT, Options(52, 4, free_melding=True, row_takes=True)
    setup = Setup(options, (Player(), *[Player(name, "master")] * 3))
    for seed in range(1, 21):
        match = play_out(Match.from_record(Record(options, *shuffled(seed, options), ()), setup, "free"), seed)
        answer = Person(name).answer(decode(encode(Person(name).friends.challenge(match))))
        assert [game.sender.name for game in answer.games] == [name, name]
        assert (
            len(message(Words(language), [100, 100], links.challenge_link(address, encode(answer)), bool(address)))
            < 500
        )


def test_the_longest_match_fits():
    setup = Setup(Options(36, 4, quick_end=True), (Player(), *[Player("", "amateur")] * 3), "target", 1000)
    answer = Person().answer(Person().challenge(1, setup))
    assert len(answer.first.deals) > 30


CHATS = {
    "a sentence": f"Look ({LINK}), it is fun!",
    "a word right after it": f"{LINK}\nabc1 then",
    "bold": f"**{LINK}**_",
    "a code fence": f"```\n{TEXT}\n```",
    "a shortened label": f"[{LINK[:50]}…]({LINK})",
    "Slack": f"<{LINK}|{LINK[8:60]}>",
    "HTML": f'<a href="{LINK}">{LINK[:55]}<wbr>{LINK[55:]}</a>&nbsp;',
    "a redirection": f"https://example.net/?url={quote(LINK, safe='')}&data=05",
    "two redirections": f"https://example.net/?url={quote(quote(LINK, safe=''), safe='')}",
    "mail's source": encodestring(LINK.encode()).decode(),
    "capitals": TEXT.upper(),
    "invisible marks": f"\u200e{LINK[:50]}\u200b{LINK[50:60]}\u00ad{LINK[60:]}\u200f",
    "escaped markdown": LINK.replace("#", "\\#").replace("=", "\\="),
    "a tracker": f"{LINK.replace('#', '?fbclid=x#')}&utm_source=chat",
    "an export's braces": f'{{"text": "{LINK}"}}',
}


@pytest.mark.parametrize("text", CHATS.values(), ids=CHATS)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_it_survives_a_chat(text, encoding):
    assert code_in(request_in(text.encode(encoding)).challenge) == CODE


@given(st.integers(1, 90), st.sampled_from(["\n", "\r\n", "\n> ", "\r\n>> ", " ", "-\n"]))
def test_it_survives_wrapping_anywhere(width, joint):
    assert code_in(request_in(joint.join(textwrap.wrap(LINK, width)).encode()).challenge) == CODE


def test_an_answer_goes_before_the_challenge_that_it_quotes():
    for text in (f"> {MESSAGES[0]}\n{MESSAGES[1]}", f"{MESSAGES[1]}\n> {MESSAGES[0]}"):
        assert code_in(text) == code_in(MESSAGES[1])


def test_the_page_takes_it_with_its_other_parameters():
    request = links.parse("lang=ru", f"challenge={CODE[:20]}%0A{CODE[20:]}).")
    assert (code_in(request.challenge), request.lang, request.bad) == (CODE, "ru", ())


@given(st.integers(0, len(CODE) - 1), st.sampled_from("0123456789abcdefghijklmnopqrstuvwxyz"))
def test_a_cut_or_a_changed_letter_is_refused(at, letter):
    for code in {CODE[:at], CODE[:at] + CODE[at + 1 :], CODE[:at] + letter + CODE[at + 1 :]} - {CODE}:
        with pytest.raises(ChallengeError, match="cut short or damaged"):
            code_in(f"#challenge={code}")


@pytest.mark.parametrize(
    ("text", "why"),
    [
        (f"#challenge={seal(CODE[4:-7], 2)}", "newer Lesenka"),
        (f"#challenge={seal('1' + CODE[4:-7])}", "damaged"),
        (f"#challenge={seal(CODE[6:-7])}", "damaged"),
        (f"#challenge={seal('1' * CODE_LIMIT)}", "too long"),
        (f"#challenge={'x' * 9000}", "too long"),
        (LINK + "." * SIZE_LIMIT, "too long"),
    ],
    ids=["newer", "more after the game", "less than the game", "sealed", "unsealed", "a long message"],
)
def test_a_refusal_names_its_cause(text, why):
    with pytest.raises(ChallengeError, match=why):
        code_in(request_in(text.encode()).challenge)


@given(st.text() | st.text("0123456789abcdefghijklmnopqrstuv", max_size=90).map(seal))
def test_any_text_is_read_or_refused(text):
    try:
        found = decode(code_in(f"#challenge={text}"))
    except ChallengeError as error:
        assert str(error).endswith(".")
    else:
        assert all(deal.positions()[-1].over for game in found.games for deal in game.deals)


def test_names_in_a_link_are_only_text():
    challenge = decode(CODE)
    players = (Player(), Player("evil.py", "amateur"), Player("<b>{x}</b>", "amateur"))
    first = challenge.first._replace(sender=Sender("00000000", "\x1b[31mA\n\u202eB\ud800"))
    found = decode(encode(challenge._replace(setup=challenge.setup._replace(players=players), first=first)))
    assert (found.first.sender.name, [it.name for it in found.setup.players]) == ("A B", ["", "", "<b>{x}</b>"])
