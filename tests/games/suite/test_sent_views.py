"""The server redraws only part of a view after a move, and must still send the whole truth."""

import json
from random import Random

from sixgun.saloon.views.moment import Moment
from sixgun.tables.sitting import Sitting
from tests.games.suite.modes import every_mode
from tests.games.suite.walks import walk


def in_order(text):
    """Sorts the view's own fields only: the order of stats or zones is there to be seen."""
    return sorted(json.loads(text, object_pairs_hook=list))


@every_mode
def test_a_view_that_is_redrawn_after_each_move_is_the_view(mode):
    moment = Moment(walk(mode)[0].before)
    for step in walk(mode):
        moment = moment.then(step.before)
        for seat, view in step.views.items():
            assert in_order(moment.view(seat)) == in_order(view.model_dump_json()), seat


@every_mode
def test_so_is_one_that_missed_some_moves_and_was_read_from_the_database(mode):
    moment, chance = Moment(walk(mode)[0].before), Random(5)
    for step in walk(mode):
        moment = moment.then(Sitting.resume(step.before.model_dump_json()))
        seat, view = chance.choice(list(step.views.items()))
        assert in_order(moment.view(seat)) == in_order(view.model_dump_json()), seat
