import pytest
from hypothesis import given

from game.rules.record import RecordError
from game.rules.record.packed import Packed
from tests.rules.tables import examples, records


@examples(300)
@given(records)
def test_the_course_counted_from_the_text_agrees_with_the_engine(record):
    for count in (len(record.moves), len(record.moves) - 1, len(record.moves) // 2):
        part = record._replace(moves=record.moves[:count])
        state, course = part.positions()[-1], Packed.of(part).course
        assert (course.scores, course.over) == (state.scores(), state.over)
        assert course.movers == tuple(seat for seat, _ in state.history)
    with pytest.raises(RecordError):
        _ = Packed.of(record._replace(moves=record.moves + record.moves[-1:])).course
