"""A newcomer types what the prompt says."""

from types import SimpleNamespace

import pytest

from sixgun import IllegalMove
from sixgun.terminal.loops import piped
from sixgun.terminal.player import Player
from sixgun.terminal.practice import Practice
from sixgun.terminal.screen import Screen


def sitting(game, seat, seed=0):
    table = Practice(game, seat, "Jo", seed=seed)
    player = Player(table, Screen("lines"))

    def typing(line):
        player.do(line, sure=lambda warning: True)
        return [entry.text for entry in table.journal(30)]

    return player, typing


def a_winner():
    for seed in range(20):
        player, typing = sitting("grit", "p1", seed)
        typing("1 card sharp")
        typing("keep")
        if player.view.to_narrate == "p1":
            return player, typing
    raise AssertionError("The House always won.")


def test_the_prompt_shows_the_scene_its_choices_and_the_traits(capsys):
    player, typing = sitting("grit", "p1")
    shown = capsys.readouterr().out
    assert f"  | {player.view.adventure.told.splitlines()[0]}" in shown
    assert "\n== " in shown
    assert "CHOICE: [1] " in shown
    assert "TRAIT: Card Sharp (3), Horse Thief (2) or Liar (1)." in shown

    typing("2 liar")
    assert "  toss CARDS" in capsys.readouterr().out


@pytest.mark.parametrize("words", ["Show your hand", "show your hand.", "show", "redraw"])
def test_the_prompts_own_words_are_commands(words):
    player, typing = sitting("grit", "p1")
    typing("my own idea")
    assert "Show your hand" in player.view.prompt
    assert any("showed their hand" in text for text in typing(words))


@pytest.mark.parametrize(
    "prose",
    [
        "It opens, and nobody is there.",
        "the door gives way at once",
        "Look out, I shout",
        "Pass the salt, I say.",
        "Tell them nothing, I whisper.",
        "Run!",
        "Go on, I tell the horse.",
    ],
)
def test_prose_is_the_telling_when_the_table_waits_for_one(prose):
    _, typing = a_winner()
    assert f"Odessa Pike: {prose}" in typing(prose)


def test_a_mistyped_command_is_never_told_as_story():
    _, typing = a_winner()
    with pytest.raises(IllegalMove, match="Did you mean 'challenge'"):
        typing("chalenge card sharp")
    _, typing = sitting("grit", "p1")
    with pytest.raises(IllegalMove, match="'say' and your words"):
        typing("It is a door.")


def test_a_command_with_a_wrong_argument_is_never_said_aloud():
    _, typing = a_winner()
    for line in (
        "whisper hose I did it.",
        "Whisper hose I did it",
        "/whisper hose I did it.",
        "Add_limit lien Spiders.",
        "Add limit lien Spiders.",
    ):
        with pytest.raises(IllegalMove):
            typing(line)


def test_a_pipe_stops_at_a_refusal_even_when_a_telling_is_awaited(monkeypatch):
    player, _ = a_winner()
    monkeypatch.setattr("sys.stdin", SimpleNamespace(buffer=[b"Challenge trait=nonsense\n"]))
    with pytest.raises(IllegalMove, match="Line 1"):
        piped(player)


def test_a_choice_with_no_trait_is_asked_for_one():
    _, typing = sitting("grit", "p1")
    with pytest.raises(IllegalMove, match="Card Sharp"):
        typing("1")


def test_a_move_that_is_not_put_forward_answers_to_its_label():
    _, typing = sitting("grit", "house")
    typing("start_session")
    assert "Session 1 ended." in typing("End the session")


def test_a_name_needs_no_article():
    player, typing = sitting("gun-and-slinger", "maestro")
    typing("start_session")
    typing("add_lore place The Old Mill hidden=yes")
    typing("open_scene old mill")
    assert player.view.staging.scene
    typing("add_npc The Dead Brakeman")
    typing("remove_npc dead brakeman")
    assert [card.name for card in player.table.lore(True)] == ["The Dead Brakeman"]
