from sixgun.games import GAMES
from sixgun.odds.asking import odds_for


def odds_at(view):
    return odds_for(GAMES[view.game], view)
