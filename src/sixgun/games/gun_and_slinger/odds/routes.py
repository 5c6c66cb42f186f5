"""Gun & Slinger's route under `/odds`. Its name and docstring go into the OpenAPI document."""

from sixgun.games.gun_and_slinger.odds.answers import CostOdds
from sixgun.games.gun_and_slinger.odds.questions import cost_odds


def read_gun_and_slinger_odds(hand_size: int = 5, stat: int = 0) -> CostOdds:
    """Returns how often each cost is met, at the first check of a session."""
    return cost_odds(hand_size, stat)
