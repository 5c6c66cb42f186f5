"""What the table remembers of a session: "Previously", the epilogue, and what people mark."""

import pytest

from sixgun.story.chronicle import MOST_IN_A_SESSION
from sixgun.story.quoting import gist
from sixgun.story.recap import ON_A_PHONE
from tests.campaign.tables import refused, west
from tests.games.helpers import grit, gun_and_slinger, of_kind


def previously(table):
    """Ends the session, and gives the recap that opens the next."""
    if table.view().game == "grit":
        master = "house"
        table.play(master, "end_session")
    else:
        master = "maestro"
        table.play(master, "end_session", answers=[False] * 4)
    recaps = of_kind(table.play(master, "start_session"), "previously")
    return recaps[0].data["text"] if recaps else ""


def test_a_death_a_return_and_the_thing_are_recalled_though_nobody_typed_a_word():
    table = gun_and_slinger(
        slinger="Js 3s",
        deck="Jk 2c 4c 5c",
        sheets={"slinger": {"name": "Ione", "injuries": ["A cut", "A burn"]}},
        scene={"enemies": [{"name": "The Marshal", "hits": 2}]},
    )
    table.play("maestro", "injure", who="slinger")
    table.play("slinger", "die")
    table.play("slinger", "revive")
    table.play("slinger", "play_jack", card="Js")

    assert previously(table) == (
        "Ione took one wound too many in the fight with the Marshal, and died. "
        "The Twist brought Ione back, changed. The Thing That Hunts drew near.\n\n"
        "The Marshal still stands against you."
    )


def test_it_gives_peoples_answers_and_not_the_titles_of_cards():
    table = west()
    table.play("gun", "add_lore", kind="thread", name="What binds Gun and Slinger", text="A bet")
    table.play("gun", "add_lore", kind="thread", name="The fire", text="Who burned the depot?")
    words = "# Wire\n**Come at once.** " + "The well is singing. " * 20
    table.play("maestro", "add_lore", kind="handout", name="Telegram", text=words, hidden=True)
    table.play("maestro", "add_lore", kind="place", name="The Salt Flat", hidden=True)
    table.play("maestro", "open_scene", lore="The Salt Flat")
    table.play("maestro", "reveal", lore="Telegram")

    assert previously(table) == (
        f"In “The Salt Flat”, you read this: “Come at once.{' The well is singing.' * 4}”\n\n"
        "One matter is still open: “Who burned the depot?” You are at the Salt Flat."
    )


def test_what_was_won_and_lost_is_told_by_what_was_at_stake():
    table = grit("As Ah Kd 6c 3h 7h 8c 2c 10d Js")
    table.play("house", "deal", player="p1", difficulty="normal", text="Stop the train")
    table.play("p1", "redraw", cards=[])
    table.play("p1", "say", text="It stops on a dime.")
    table.play("house", "deal", player="p2", difficulty="normal", text="Keep the gold")
    table.play("house", "decree", result="house")

    assert previously(table) == (
        "Ada played for “Stop the train”, and beat the House. "
        "As Ada told it: “It stops on a dime.” "
        "Bo played for “Keep the gold”, and lost to the House.\n\n"
        "In all, the posse won 1 of its 2 draws."
    )


def test_nothing_private_undone_or_hidden_again_is_recalled():
    table = west()
    for name in ("Letter", "Slip"):
        table.play("maestro", "add_lore", kind="person", name=name, text="Psst", hidden=True)
    table.play("maestro", "reveal", lore="Letter", to=["gun"])
    table.play("gun", "remember", seq=table.play("maestro", "reveal", lore="Slip")[0].seq)
    table.play("maestro", "hide_lore", lore="Slip")
    table.play("gun", "remember", seq=table.play("maestro", "injure", who="gun")[0].seq)
    table.play("maestro", "undo")

    assert previously(table) == ""


REVEAL = ("reveal", {})
HIDE = ("hide_lore", {})


@pytest.mark.parametrize(
    "since",
    [
        [],
        [HIDE],
        [HIDE, REVEAL],
        [HIDE, REVEAL, ("reveal", {"to": ["gun"], "secret": True})],
        [("remove_lore", {})],
        [("edit_lore", {"changes": {"text": "A widow.\n\n## Secrets\nShe kept the money."}})],
    ],
)
def test_a_back_that_came_out_is_recalled_while_everybody_can_still_read_it(since):
    table = west()
    back = "## Secret\nShe sold the boy."
    table.play("maestro", "add_lore", kind="person", name="Ada", text="A widow.", secret=back)
    table.play(
        "gun", "remember", seq=table.play("maestro", "reveal", lore="Ada", secret=True)[0].seq
    )
    for verb, args in since:
        table.play("maestro", verb, lore="Ada", **args)

    recap = previously(table)

    assert ("You learned more of Ada: “She sold the boy.”" in recap) == (not since)
    assert ("boy" in recap, "money" in recap) == (not since, False)


@pytest.mark.parametrize("front", ["Ada confesses to everything.", "Noon comes, and Ada with it."])
def test_a_prepared_scene_in_which_no_card_was_played_is_recalled_by_its_front(front):
    table = west()
    table.play("maestro", "add_lore", kind="scene", name="Noon", text=front, hidden=True)
    table.play("maestro", "open_scene", lore="Noon")

    assert (
        previously(table) == f"In “Noon”, it began like this: “{front}”\n\nYou left off in “Noon”."
    )


def test_a_typed_scene_is_quoted_once():
    table = west()
    table.play("maestro", "set_scene", text="Dusk at the depot")
    assert previously(table) == "You left off here: “Dusk at the depot.”"


def test_only_an_entry_that_everybody_saw_and_that_stands_can_be_marked():
    table = west()
    whisper = table.play("gun", "whisper", to="slinger", text="Hush")[0].seq
    undone = table.play("maestro", "scrape")[0].seq
    table.play("maestro", "undo")
    for seq in (whisper, undone, 999):
        refused(table, "gun", "remember", "everybody saw", seq=seq)
    refused(table, "gun", "remember", "a few words")
    refused(table, "gun", "remember", "either", seq=undone + 1, text="Both")


def test_marking_a_card_that_one_seat_drew_keeps_only_what_everybody_was_told():
    table = west()
    (drew,) = of_kind(table.play("slinger", "play_jack", card="Jh"), "draw")
    table.play("slinger", "remember", seq=drew.seq)
    assert previously(table) == "The Slinger drew three cards."


def test_what_is_marked_outlasts_a_crowded_session_and_the_recap_still_fits_a_phone():
    table = grit()
    said = table.play("p2", "say", text="I buried it under the third cross.")[0].seq
    table.play("p1", "remember", seq=said)
    table.play("p1", "remember", text="Bo lies")
    table.play("p1", "forget", seq=table.play("p1", "remember", text="A mistake")[0].seq)
    for number in range(3 * MOST_IN_A_SESSION):
        table.play("house", "add_fact", text=f"Fact {number} is long. " + "Indeed so. " * 40)

    recap = previously(table)

    assert recap.startswith("Bo said: “I buried it under the third cross.” Remember: “Bo lies.”")
    assert ("mistake" in recap, len(recap) <= ON_A_PHONE) == (False, True)


def test_the_recap_is_a_card_that_is_not_pinned_and_an_undone_start_forgets_nothing():
    table = grit()
    table.play("p1", "remember", text="Bo lies")
    recap = previously(table)
    assert [(card.text, card.pinned) for card in table.lore()] == [(recap, False)]

    table.play("house", "undo")

    assert of_kind(table.play("house", "start_session"), "previously")[0].data["text"] == recap


def test_a_session_ends_with_its_moments_each_fate_and_boot_hill():
    table = grit(injuries=["A bite"])
    table.play("house", "hurt", player="p2", text="An ambush", gunshot=True)
    table.play("p2", "take_it", text="So long")

    (epilogue,) = of_kind(table.play("house", "end_session"), "epilogue")

    assert epilogue.text == (
        "Bo was shot dead: “An ambush.” The last words were “So long.”\n\n"
        "Ada rides on with three Grit left and an injury: “A bite.” Bo is dead.\n\n"
        "On Boot Hill: Bo."
    )


@pytest.mark.parametrize(
    ("text", "opening"),
    [
        ("## Looks\n\n> [!quote] Hm\n> She *limps*.", "She limps."),
        ("- [x] a [rope](https://example.org)\n- oil", "a rope"),
        ("| a | b |\n|---|---|\n\nSee [[Plot|the well]], 2d6*10*2.", "See the well, 2d6*10*2."),
        ("word " * 100, "word " * 21 + "word…"),
        ("雨" * 200, "雨" * 109 + "…"),
    ],
)
def test_a_quotation_is_plain_words(text, opening):
    assert gist(text) == opening


def test_a_second_death_and_return_are_recalled_in_the_same_words_as_the_first():
    table = gun_and_slinger()
    for _ in range(2):
        while table.view().sheets["slinger"].status == "alive":
            table.play("maestro", "injure", who="slinger")
        table.play("slinger", "die")
        table.play("slinger", "revive")

    recap = previously(table)

    assert (recap.count("and died."), recap.count("back, changed.")) == (2, 2)


def test_a_telling_that_is_marked_as_it_is_written_is_still_the_telling():
    table = grit("As Ah Ad 6c 3h 7h 8c 2c 10d Js")
    for seat in ("house", "p1"):
        table.join(seat, seat)
    table.play("house", "deal", player="p1", difficulty="normal")
    table.play("p1", "redraw", cards=[])
    assert table.view().to_speak == ["p1"]

    table.play("p1", "remember", text="I pull the pin.")

    assert table.view().to_speak == ["house"]
