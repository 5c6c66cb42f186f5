import csv
import json
import re
import sys
from random import Random

import pytest

from sixgun.games import GAMES
from sixgun.lab.session import Measure
from sixgun.lab.trial import compare, figure
from tests.cli.running import mistake, sixgun

GRIT = GAMES["grit"]
SHORT = ("--sessions", 2, "--scenes", 3, "--workers", 1)


def row(findings, name):
    return next(each for each in findings.rows if each.name == name).figures


def test_the_figures_follow_the_seed_and_not_the_workers():
    alone, together = (compare(GRIT, ["ties=player"], 5, 3, 1, workers) for workers in (1, 2))
    assert alone == together != compare(GRIT, ["ties=player"], 5, 3, 2, 1)
    assert [each.count for each in row(alone, "any")] == [15, 15]


@pytest.mark.skipif(
    sys.platform == "win32", reason="A Windows process inherits no signal handling."
)
def test_ctrl_c_does_not_reach_a_worker_that_is_starting(tmp_path):
    pressed = "if '--multiprocessing-fork' in sys.orig_argv: signal.raise_signal(signal.SIGINT)"
    (tmp_path / "sitecustomize.py").write_text(f"import signal, sys\n{pressed}", encoding="utf-8")
    done = sixgun("simulate", "grit", *SHORT, "--workers", 2, PYTHONPATH=str(tmp_path))
    assert (done.returncode, done.stderr) == (0, "")


def test_a_narrow_terminal_breaks_no_name_or_figure():
    rules = ("--rules", "injury_cuts=redraw", "--rules", "decks=1,jokers=0")
    printed = sixgun("simulate", "grit", *SHORT, *rules, COLUMNS="40", PYTHONUTF8="1").stdout
    assert "injury_cuts=redraw" in printed
    assert re.search(r"deaths( +0\.\d\d ± \d\.\d\d){3}\n", printed)


def test_house_rules_reach_the_table():
    rules = ["jokers=0", "maestro=false, auto_pair=false, hand_size=3, soft_jack=true"]
    found = compare(GAMES["gun-and-slinger"], rules, 3, 16, 1, 1)
    usual, no_jokers, no_maestro = row(found, "visits from the Thing")
    assert no_jokers.value == 0 < min(usual.value, no_maestro.value)


def test_intervals_cover_the_truth_when_a_sessions_checks_go_together():
    chance, measure, covered = Random(1), Measure("Checks", "any"), 0
    for _ in range(400):
        found = figure(measure, [{measure: (chance.choice([1, 9]), 10)} for _ in range(80)])
        covered += abs(found.value - 0.5) <= found.error
    assert 0.91 < covered / 400 < 0.99


def test_what_never_happened_still_has_an_interval():
    measure = Measure("In a session", "deaths")
    assert figure(measure, [{measure: (0, 1)}] * 100).error == 0.03


def test_table_csv_json_and_chart_agree(tmp_path):
    ask = ("simulate", "grit", "--rules", "jokers=0", *SHORT)
    found = json.loads(sixgun(*ask, "--json").stdout)
    lines = list(csv.DictReader(sixgun(*ask, "--csv").stdout.splitlines()))
    figures = [figure for each in found["rows"] for figure in each["figures"] if figure]
    assert [float(line["value"]) for line in lines] == [figure["value"] for figure in figures]
    assert "jokers=0" in sixgun(*ask, "--plot", tmp_path / "lab.svg").stdout
    assert "jokers=0" in (tmp_path / "lab.svg").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("poker", "no game 'poker'"),
        ("grit --rules jokers", "name=value"),
        ("grit --rules jokers=9", "jokers"),
        ("grit --rules maestro=false", "no such field"),
        ("grit --rules real_cards=true", "real_cards"),
        ("grit --sessions 0", "--sessions"),
        ("grit --csv --json", "not both"),
        ("grit --plot lab.doc", ".png"),
        ("grit --plot nowhere/lab.png", "no folder"),
    ],
)
def test_a_mistake_gets_one_line(command, cause):
    assert cause in mistake("simulate", *command.split())
