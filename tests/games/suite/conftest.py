import pytest
from high_card import HighCard

from sixgun.games import GAMES


@pytest.fixture(autouse=True)
def _the_example_game(monkeypatch):
    monkeypatch.setitem(GAMES, HighCard.id, HighCard())
