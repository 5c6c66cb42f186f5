import pytest

from sixgun.games import GAMES
from tests.plug_ins import HighCard


@pytest.fixture(autouse=True)
def _the_example_game(monkeypatch):
    monkeypatch.setitem(GAMES, HighCard.id, HighCard())
