import re

from sixgun.games import GAMES
from tests.docs.manual import read


def verbs_of(game):
    """The first column of the manual's table of that game's own verbs."""
    table = read("docs/verbs.md").split(f"\n## {GAMES[game].title}\n")[1].split("\n| Part |")[0]
    return set(re.findall(r"`(\w+)`", "".join(re.findall(r"^\|[^|]+", table, re.MULTILINE))))
