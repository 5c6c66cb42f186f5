"""Measures the adventures that the table deals, or prints some to be read.

python -m benchmarks.stories            200 sessions at each kind of table, in campaigns of five
python -m benchmarks.stories --read 10  ten transcripts from each
"""

import argparse
from collections.abc import Iterator
from statistics import mean
from typing import Any, Final

from benchmarks.evenings import Campaign, Evening
from sixgun.games import game_called

CAMPAIGN: Final = 5
TABLES: Final[dict[str, tuple[str, dict[str, Any]]]] = {
    "Grit, with the practice House": ("grit", {"people": ["p1"], "partners": ["house"]}),
    "Gun & Slinger, with the practice Maestro": (
        "gun-and-slinger",
        {"people": ["slinger"], "partners": ["gun", "maestro"]},
    ),
    "Gun & Slinger, solo": (
        "gun-and-slinger",
        {"people": ["slinger", "gun"], "options": {"maestro": False, "solo": True}},
    ),
}


def campaigns(table: str, sessions: int, seed: int) -> Iterator[list[Evening]]:
    """Yields campaigns of five evenings. Every other one makes its world first."""
    game, seating = TABLES[table]
    for number in range(sessions // CAMPAIGN):
        campaign = Campaign(game_called(game), seed + number, **seating)
        if number % 2 == 0:
            campaign.answer_the_questions()
        yield [campaign.evening() for _ in range(CAMPAIGN)]


def report(table: str, played: list[list[Evening]]) -> str:
    evenings = [evening for campaign in played for evening in campaign]
    questions = game_called(TABLES[table][0]).plain.world_questions()
    titles = [question.name for question in questions]
    told = [words for evening in evenings for words in evening.scenes.values()]
    names = [[name for evening in campaign for name in evening.scenes] for campaign in played]
    meetings = [evening.scenes_with_the_adversary for evening in evenings]
    deaths = [sum(event.kind == "death" for event in evening.events) for evening in evenings]
    figures = {
        "sessions": len(evenings),
        "that reach an ending": sum(evening.has_ended for evening in evenings),
        "fewest scenes that name the adversary": min(meetings),
        "scenes repeated within a campaign": sum(len(it) - len(set(it)) for it in names),
        "scenes that hold a question's title": sum(any(t in it for t in titles) for it in told),
        "different scenes": len({name for campaign in names for name in campaign}),
        "clock ran out": f"{mean(evening.ran_out_of_time for evening in evenings):.0%}",
        "deaths a session": f"{mean(deaths):.2f}",
    }
    return "\n".join([table, *(f"  {name}: {value}" for name, value in figures.items())])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sessions", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--read", type=int, default=0, metavar="N", help="print N transcripts")
    args = parser.parse_args()
    for table in TABLES:
        played = list(campaigns(table, args.read or args.sessions, args.seed))
        if not args.read:
            print(report(table, played))
        for campaign in played if args.read else ():
            for evening in campaign:
                print(f"# {table}\n\n{evening.transcript()}\n")


if __name__ == "__main__":
    main()
