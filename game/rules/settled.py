"""Whether the scores of a deal can still change."""

from .melds import FOURS, FOURTHS, THREES
from .view import View


def scores_settled(view: View) -> bool:
    """True only if nobody can score any more, however the cards in the hands and the reserve lie.

    It treats the seat's own hand as hidden too, so the answer is the same for everyone and gives nothing away.
    """
    hidden = view.unseen() | view.hand
    in_play = hidden | view.row
    row_takes = view.options.row_takes
    if any(FOURTHS[cards] & (in_play if row_takes else hidden) for _, cards in view.threes):
        return False
    # Whatever is banked holds a four. One row card can go into its meld, and with row-takes another into its take.
    if any(not four & ~in_play and (four & view.row).bit_count() <= 1 + row_takes for four in FOURS):
        return False
    return not (
        view.options.threes_score
        and any(not three & ~in_play and (three & view.row).bit_count() <= 1 for three in THREES)
    )
