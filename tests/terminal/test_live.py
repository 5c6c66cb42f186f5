"""The real command, typed at through a pseudo-terminal."""

import os
import re
import select
import signal
import subprocess
from contextlib import contextmanager

import pytest

from tests.faults.restoring import back_to_now
from tests.serving import PATIENCE, SIXGUN, environment

pty = pytest.importorskip("pty", reason="Windows has no pseudo-terminals.")
COLOUR = re.compile(r"\x1b\[(?:\d+;)*[349][0-8](?:;\d+)*m")


class Keyboard:
    def __init__(self, end, process):
        self.process = process
        self._end, self._raw, self._read = end, b"", 0

    @property
    def raw(self):
        return self._raw.decode(errors="replace")

    def type(self, keys):
        os.write(self._end, keys.encode(errors="surrogateescape"))

    def expect(self, text):
        while (at := re.sub(r"\x1b\[[\d;?]*\w", "", self.raw).find(text, self._read)) < 0:
            assert select.select([self._end], [], [], PATIENCE)[0], self.raw
            self._raw += os.read(self._end, 65536)
        self._read = at + len(text)


@contextmanager
def terminal(*args, **env):
    ours, theirs = pty.openpty()
    usual = {"TERM": "xterm", "NO_COLOR": "", "PYTHONUTF8": "1", "PROMPT_TOOLKIT_NO_CPR": "1"}
    ends = {"stdin": theirs, "stdout": theirs, "stderr": theirs}
    # A shell's background job ignores Ctrl+C, and so would its children.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    with subprocess.Popen([*SIXGUN, "play", *args], env=environment(**usual | env), **ends) as run:
        os.close(theirs)
        try:
            yield (keyboard := Keyboard(ours, run))
            keyboard.type("quit\r")
            assert run.wait(PATIENCE) == 0
        finally:
            run.kill()
            os.close(ours)


@pytest.mark.parametrize("no_color", ["", "1"])
def test_cards_are_drawn_and_the_others_are_heard(server, no_color):
    table = server.table(seats=["gun", "slinger"], position={"zones": {"hand:gun": "10h"}})
    with terminal(table.link("gun"), NO_COLOR=no_color) as keys:
        keys.expect("│10♥│")
        keys.expect(">")
        table.play("slinger", "say", text="Evening \x1b]0;title\x07")
        keys.expect("Evening")
        keys.type("sya hi\r")
        keys.expect("Did you mean 'say'?")
        keys.expect(">")
    assert "\x1b]0;" not in keys.raw
    assert bool(COLOUR.search(keys.raw)) == (not no_color)


def test_it_follows_a_restored_backup(own_server):
    table = own_server.table(seats=["gun", "slinger"])
    restore = back_to_now(own_server)
    with terminal(table.link("gun"), "--plain") as keys:
        for word in ("One", "Two", "Three"):
            table.play("slinger", "say", text=word)
            keys.expect(word)
        restore()
        table.play("slinger", "pause")
        keys.expect("restored from a backup")
        keys.expect("The table is paused")


def test_a_move_that_kills_is_confirmed(server):
    table = server.table("grit", ["house", "p1"])
    table.play("house", "start_session")
    table.play("house", "hurt", player="p1", text="Shot", gunshot=True)
    with terminal(table.link("p1"), "--plain") as keys:
        keys.type("take_it\r\r")
        keys.expect("Go ahead?")
        keys.expect("Nothing was done.")
        assert table.view(None)["sheets"]["p1"]["status"] == "alive"
        keys.type("take_it\ryes\r")
        keys.expect("new_character")
    assert table.view(None)["sheets"]["p1"]["status"] == "dead"
    assert "\x1b" not in keys.raw


def test_ctrl_c_is_a_no(server):
    table = server.table("grit", ["house", "p1"])
    table.play("house", "start_session")
    table.play("house", "hurt", player="p1", text="Shot", gunshot=True)
    with terminal(table.link("p1")) as keys:
        keys.expect(">")
        keys.type("take_it\r")
        keys.expect("(yes/no)")
        keys.process.send_signal(signal.SIGINT)
        keys.type("yes\r")
        keys.expect("Nothing was done.")
        keys.expect(">")
    assert table.view(None)["sheets"]["p1"]["status"] == "alive"


def test_a_key_from_another_encoding_ends_nothing():
    with terminal("--plain", "--game", "grit", "--seat", "p1", PYTHONIOENCODING="utf-8") as keys:
        keys.type("say caf\udce9!\r")
        keys.expect(": caf\ufffd!")


def test_an_invite_asks_which_seat_and_play_outlasts_a_restart(own_server):
    table = own_server.table(seats=["gun"])
    with terminal(table.link(None), "--plain") as keys:
        keys.expect("(slinger)")
        keys.type("2\rJo\r")
        keys.expect("Jo sat down as the Maestro")
        keys.expect("to leave.")
        own_server.kill()
        keys.expect("stopped answering")
        own_server.start()
        table.play("gun", "say", text="Still here?")
        keys.expect("Still here?")
