"""What a result gets: a challenge to send, or the comparison and an answer."""

from itertools import takewhile

from game.play.challenge.friends import Friends, can_challenge
from game.play.referee import Referee
from game.text.challenge import to_beat
from game.ui.results.parts import Parts
from game.ui.results.sending import Sending
from game.ui.shell import Shell


def with_challenge(shell: Shell, referee: Referee, parts: Parts) -> Parts:
    match, friends = referee.match, Friends(shell.profile)
    if not can_challenge(match.setup):
        return parts
    if answered := friends.answer(match):
        from game.ui.results.comparison import Comparison

        table, comparison = shell.top, Comparison(shell, answered, referee.coach)
        shell.run(takewhile(lambda _: table in shell.stack, comparison.work))
        sending = Sending(shell, lambda: answered, is_answer=True)
        more = [*(it for it in parts.more if it.id != "replay"), parts.again._replace(style="plain")]
        parts = parts._replace(title=shell.words("Challenge"), has_won=answered.winner() == 1)
        return parts._replace(again=sending.button(), above=[sending.signature, comparison, *parts.above], more=more)
    sending = Sending(shell, lambda: friends.challenge(match))
    facts = [to_beat(shell.words, it.score(it.first).points)] if (it := match.challenge) else []
    return parts._replace(
        more=[*parts.more, sending.button()], below=[*parts.below, sending.signature], facts=[*parts.facts, *facts]
    )
