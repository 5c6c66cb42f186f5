"""Plays the same seeded sessions under several sets of house rules, on every core."""

import json
import os
import signal
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from functools import cache
from math import sqrt
from multiprocessing import get_context
from random import Random
from typing import Any, Final, NamedTuple

from sixgun.kernel.errors import Malformed
from sixgun.kernel.model import Model
from sixgun.lab.session import A_SESSION, Counts, Measure, Session, WithLab
from sixgun.odds.chance import Z_95
from sixgun.story.game import StoryGame
from sixgun.story.playset import Playset
from sixgun.story.state import StoryOptions

DEFAULTS: Final = "defaults"
_MOST_WORKERS: Final = 61
"""The most worker processes that Windows can wait on."""


class Figure(Model):
    """One measure's average under one set of rules."""

    value: float
    error: float
    """Half the width of the 95% confidence interval."""
    count: int
    """How many checks, draws or sessions the average is taken over."""


class Row(Model):
    """One measure's figures under every set of rules."""

    group: str
    name: str
    share: bool
    """Whether the figures are shares from 0 to 1, rather than counts in a session."""
    figures: list[Figure | None]
    """A figure for each set of rules, or None where the measure never came up."""


class Findings(Model):
    """The lab's report, with a row for each measure and a column for each of `rules`."""

    game: str
    sessions: int
    scenes: int
    seed: int
    rules: list[str]
    rows: list[Row]


class Job(NamedTuple):
    """One session for a worker process to play."""

    game: type[StoryGame[Any]]
    """The game's class, since an instance cannot be sent to another process."""
    options: StoryOptions
    scenes: int
    seed: int
    playset: Playset | None = None


def read_rules(game: StoryGame[Any], text: str, playset: Playset | None = None) -> StoryOptions:
    """Parses house rules such as `maestro=false,jokers=0`, and checks them as a new table would."""
    options: dict[str, Any] = {}
    for rule in text.replace(",", " ").split():
        name, equals, written = rule.partition("=")
        if not equals:
            raise Malformed(f"Write a house rule as name=value, not {rule[:40]!r}.")
        name = name.replace("-", "_")
        options[name] = written
        with suppress(ValueError, RecursionError):
            options[name] = json.loads(written.lower())
    rules = game.house_rules(options, playset)
    if rules.real_cards:
        raise Malformed("The lab deals its own cards, so it cannot play with real_cards.")
    return rules


def compare(
    game: StoryGame[Any],
    rules: Sequence[str],
    sessions: int,
    scenes: int,
    seed: int,
    workers: int | None = None,
    advance: Callable[[], object] = lambda: None,
    playset: Playset | None = None,
) -> Findings:
    """Plays `sessions` sessions under each set of house rules, and returns the figures.

    The sets are the defaults, then any playset's, then each of `rules`. `advance` is called after
    each session.
    """
    if not isinstance(game, WithLab):
        raise Malformed(f"The lab cannot play {game.title}.")
    sets = [(read_rules(game, ""), game.plain if playset else None)]
    if playset:
        sets.append((read_rules(game, "", playset), playset))
    sets += [(read_rules(game, text, playset), playset) for text in rules]
    seeds = [Random(f"{seed}/{number}").getrandbits(48) for number in range(sessions)]
    jobs = [Job(type(game), options, scenes, each, its) for options, its in sets for each in seeds]
    tallies = []
    for tally in _play_all(jobs, min(workers or _cores(), len(jobs), _MOST_WORKERS)):
        tallies.append(tally)
        advance()
    columns = [tallies[at : at + sessions] for at in range(0, len(jobs), sessions)]
    measures = sorted(
        {measure for tally in tallies for measure in tally},
        key=lambda measure: (measure.group != A_SESSION, measure.group, measure.order),
    )
    rows = [
        Row(
            group=measure.group,
            name=measure.name,
            share=measure.group != A_SESSION,
            figures=[figure(measure, column) for column in columns],
        )
        for measure in measures
    ]
    names = [
        DEFAULTS,
        *(_label(options, sets[1][0] if playset else None) for options, _ in sets[1:]),
    ]
    return Findings(
        game=game.id, sessions=sessions, scenes=scenes, seed=seed, rules=names, rows=rows
    )


def figure(measure: Measure, tallies: Sequence[Counts]) -> Figure | None:
    """Returns a measure's average and error over these sessions, or None if it never came up.

    Sessions are independent but the checks in one are not, so the variance is taken by session.
    """
    counts = [tally[measure] for tally in tallies if measure in tally]
    if not counts:
        return None
    times, chances = map(sum, zip(*counts, strict=True))
    value = times / chances
    spread = sum((happened - value * of) ** 2 for happened, of in counts)
    error = Z_95 * sqrt(spread * len(counts) / max(1, len(counts) - 1)) / chances
    # The rule of three: a result that never varied in n chances may still be out by 3/n.
    error = max(error, min(1, 3 / chances))
    return Figure(value=round(value, 4), error=round(error, 4), count=chances)


def _label(options: StoryOptions, of_playset: StoryOptions | None) -> str:
    """Returns a column's heading: the rules that were set, or that differ from the playset's."""
    changed = options.model_dump(exclude_unset=True)
    if of_playset:
        changed = {name: value for name, value in options if value != getattr(of_playset, name)}
    rules = [f"{name}={str(value).lower()}" for name, value in changed.items()]
    if of_playset:
        rules.insert(0, "playset")
    return " ".join(rules) or DEFAULTS


def _cores() -> int:
    """Returns how many cores this process may use, or the machine's count if that is unknown."""
    allowed = getattr(os, "sched_getaffinity", None)
    return len(allowed(0)) if allowed else os.cpu_count() or 1


@cache
def _game_instance(kind: type[StoryGame[Any]]) -> StoryGame[Any]:
    return kind()


def _play_one(job: Job) -> Counts:
    game = _game_instance(job.game)
    assert isinstance(game, WithLab)
    session = Session(game, job.options, job.seed, job.playset)
    game.rehearse(session, job.scenes)
    return session.tally


def _play_all(jobs: list[Job], workers: int) -> Iterator[Counts]:
    """Yields each job's tally in order, using a pool of processes if `workers` is more than one."""
    if workers == 1:
        yield from map(_play_one, jobs)
        return
    # Ctrl+C is left to this process, which drops the sessions not yet begun.
    ignore_ctrl_c = (signal.SIGINT, signal.SIG_IGN)
    pool = ProcessPoolExecutor(workers, get_context("spawn"), signal.signal, ignore_ctrl_c)
    try:
        # Where workers inherit the handler, this makes them ignore Ctrl+C even while they start.
        old_handler = signal.signal(*ignore_ctrl_c)
        try:
            tallies = pool.map(_play_one, jobs, chunksize=4)
        finally:
            signal.signal(signal.SIGINT, old_handler)
        yield from tallies
    finally:
        pool.shutdown(cancel_futures=True)
