"""Taking a seat that reads hidden prep, from a terminal."""

import subprocess

import pytest

from sixgun import IllegalMove
from sixgun.remote.lobby import Lobby
from tests.server.helpers import until
from tests.server.test_claims import answer, seen
from tests.server.test_hidden_prep import adventure, with_the_maestro_freed
from tests.serving import SIXGUN, environment
from tests.terminal.test_live import terminal


def test_the_seat_says_what_it_reads_and_enter_does_not_take_it(server):
    with terminal(adventure(server).link(None), "--plain") as keys:
        keys.expect("The Maestro reads the hidden prep")
        keys.expect("1. Only watch")
        keys.type("\r")
        keys.expect("Type 'help'")


def test_it_waits_for_the_host_to_let_it_in(server):
    table, seat = with_the_maestro_freed(server)
    with terminal(table.link(None), "--plain", "--seat", seat, "--name", "Jo") as keys:
        [made] = until(lambda: seen(table, "host"))
        keys.expect(f"Tell the host this code: {made['code']}")
        answer(table, "host", made).raise_for_status()
        keys.expect("Type 'help'")
        keys.type("lore well\r")
        keys.expect("SECRET back")


def test_giving_up_withdraws_the_claim(server):
    table, seat = with_the_maestro_freed(server)

    def press_ctrl_c(code):
        assert [claim["code"] for claim in seen(table, "host")] == [code]
        raise KeyboardInterrupt

    with Lobby(table.link(None)) as lobby, pytest.raises(KeyboardInterrupt):
        lobby.claim(seat, "Jo", press_ctrl_c)
    assert seen(table, "host") == []


def test_being_turned_away_is_a_refusal(server):
    table, seat = with_the_maestro_freed(server)
    with Lobby(table.link(None)) as lobby, pytest.raises(IllegalMove, match="turned you away"):
        lobby.claim(seat, "Jo", lambda code: answer(table, "host", *seen(table, "host"), False))


def test_a_script_is_refused_at_once_unless_it_has_the_host_link(server):
    table, seat = with_the_maestro_freed(server)

    def play(who):
        command = [*SIXGUN, "play", table.link(who), "--seat", seat]
        return subprocess.run(command, input=b"", capture_output=True, env=environment())

    assert b"Ask the host" in play(None).stderr
    assert play("host").returncode == 0
