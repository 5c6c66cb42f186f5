"""A game needs no odds, partner or lab figures."""

from random import Random

import pytest

from sixgun import IllegalMove
from sixgun.kernel.views.viewing import Views
from sixgun.lab.trial import compare
from sixgun.odds.asking import odds_for
from sixgun.partners.moving import next_move
from sixgun.story.state import StoryOptions
from tests.plug_ins import HighCard


def test_a_game_without_them_says_so():
    game = HighCard()
    view = Views(game.view_type, game, game.set_up(StoryOptions())).seen_from("north").view()
    with pytest.raises(IllegalMove, match="High Card gives no odds"):
        odds_for(game, view)
    with pytest.raises(IllegalMove, match="cannot play High Card"):
        compare(game, [], 2, 1, 1)
    assert next_move(game, view, [], Random(1)) is None
