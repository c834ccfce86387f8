import pytest
from hypothesis import given

from game.rules.record.packed import pack
from game.store.documents import Damaged
from game.store.tally import final_scores
from tests.rules.tables import examples, records


@examples(300)
@given(records)
def test_the_tally_agrees_with_the_engine(record):
    assert final_scores(pack(record), record.options) == record.positions()[-1].scores()
    for moves in (record.moves[:-1], record.moves + record.moves[-1:]):
        with pytest.raises(Damaged):
            final_scores(pack(record._replace(moves=moves)), record.options)
