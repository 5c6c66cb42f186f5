"""Whole sessions, and every kind of control, with nothing but what the bot shows."""

import re
from random import Random

import pytest

from sixgun.games import GAMES
from tests.discord_bot.conftest import dealt_in
from tests.discord_bot.hidden import Audit, spoken
from tests.discord_bot.people import as_read, controls
from tests.games.suite.playsets import ORIGINALS, everything, less_any_story
from tests.pictures import opened, picture
from tests.plug_ins import with_high_card
from tests.server.helpers import POSITION, until

CHAIRS = {
    "gun-and-slinger": ("gun", "slinger", "maestro"),
    "grit": ("p1", "p2", "house"),
}
TYPED = ["Dust", "7", "no", "a: [", "@everyone **x** <@902>", "🌵" * 40, "Nerve: 2\nAim: 1", " "]


def test_a_check_is_played_by_buttons(channel):
    table, gun, slinger, maestro = dealt_in(channel)

    maestro.hand().press("Call a check").choose("Who makes", "The Gun").press("Call a check on")
    until(lambda: "Waiting on the Gun" in channel.board.content)
    assert "2♠ 5♥ J♦" in gun.hand().text
    gun.choose("For which rank?", "Five").press("Ask the Slinger for a 5")
    maestro.hand().choose("What does it cost?", "9").press("Set the cost at 9")
    gun.hand().press("Accept failure", "Accept failure")

    channel.hears("accepted failure")
    assert table.view("gun")["pending"] is None
    assert "4♥ 6♣ K♦" in slinger.hand().text


def test_a_resume_that_was_shown_for_one_pause_does_not_lift_the_next(channel):
    table, gun, *_ = dealt_in(channel)
    table.play("slinger", "pause")
    gun.hand().press("Resume play")
    table.play("slinger", "resume")
    table.play("maestro", "pause")

    assert "moved on" in gun.press("Resume play").text
    assert table.view("gun")["paused"]


def test_an_open_hand_keeps_up_with_the_table(channel):
    table, gun, *_ = dealt_in(channel)

    table.play("maestro", "call_check", actor="gun", cost=6)

    until(lambda: "What will you ask for?" in gun.text)


def test_the_sum_follows_the_choices_and_aid_is_asked_about_only_when_there_is_some(channel):
    zones = POSITION["zones"] | {"cache:gun": "4c 4d"}
    sheets = {"gun": {"stats": {"Aim": 2}}}
    table, gun, *_ = dealt_in(channel, POSITION | {"zones": zones, "sheets": sheets})
    table.play("maestro", "call_check", actor="gun", cost=6)
    table.play("gun", "fish", ask="slinger", rank="A")

    assert "= 4. 2 short" in gun.hand().text
    assert "= 6. Meets 6" in gun.press("Advice").text
    assert "Use the aid" not in gun.labels
    assert "= 4. 2 short" in gun.choose("A stat that fits", "None").text
    assert gun.brass["disabled"]

    table.play("slinger", "aid", card="6c")
    assert "Use the aid" in gun.hand().labels


def test_a_whisper_an_undo_and_a_spark(channel):
    table, gun, slinger, maestro = dealt_in(channel)

    maestro.move("Whisper").choose("To whom?", "The Gun").press("Whisper").fill(text="Duck")
    assert ("Duck" in gun.hand().text, "Duck" in slinger.hand().text) == (True, False)

    maestro.move("Award braids").press("Award")
    assert table.view(None)["scene"]["braids"] == 6
    maestro.move("Undo").press("Undo")
    assert table.view(None)["scene"]["braids"] == 5

    maestro.move("Spark").press("Spark")
    assert "for you alone" in maestro.text
    assert "for you alone" not in gun.hand().text
    maestro.move("Show the spark")
    channel.hears(table.view(None)["staging"]["spark"]["text"])


def test_each_whisper_is_sent_whole_to_its_reader_and_then_waits_nowhere(channel):
    table = channel.server.table(seats=["gun", "maestro"], maestro=True)
    table.play("maestro", "whisper", to="gun", text=f"{'Duck. ' * 100}Now!")
    for _ in range(4):
        table.play("maestro", "say", text="Time passes.")
    channel.bring(table)
    gun = channel.seat(table, "gun")
    table.play("maestro", "whisper", to="gun", text="Run!")

    until(lambda: not table.view("gun")["unread"])
    sent = [it for it in channel.discord.sent if it.channel == channel.id]
    whole = [
        it
        for it in sent
        if re.fullmatch(r".* whispered to .*(Now|Run)!", it.body.get("content", ""))
    ]
    assert [(it.reader, it.body["content"][-4:]) for it in whole] == [
        (gun.id, "Now!"),
        (gun.id, "Run!"),
    ]


def test_a_handout_is_prepared_in_secret_and_revealed_with_its_picture(channel):
    _, gun, _, maestro = dealt_in(channel)

    maestro.hand().press("More", "Lore", "New card").choose("What is it?", "Handout")
    assert "until you reveal it: no" in maestro.text
    maestro.choose("Anything else?", "Only you see it").press("New card")
    maestro.fill(name="Wanted", text="Dead or *alive*", secret="A forgery", picture=picture())
    assert "no cards" in gun.hand().press("More", "Lore").text

    maestro.press("More", "Lore").choose("Read a card", "Wanted")
    assert "A forgery" in maestro.text
    maestro.press("Reveal").use(maestro.brass)

    shown = channel.hears("Dead or")
    assert "*alive*" in shown.content
    assert opened(*shown.files).size == (60, 40)
    gun.hand().press("More", "Lore").choose("Read a card", "Wanted")
    assert gun.screen.files == shown.files
    assert "forgery" not in gun.text + shown.content


def test_a_long_list_and_a_long_text_are_paged(channel):
    table, gun, *_ = dealt_in(channel)
    for number in range(60):
        table.play("gun", "add_lore", kind="place", name=f"Town {number}", text="Dust. " * 600)

    gun.hand().press("More", "Lore")
    seen = gun.options("Read a card")
    while "Further…" in gun.options("Read a card"):
        seen += gun.choose("Read a card", "Further…").options("Read a card")
    assert {f"Town {number}" for number in range(60)} <= {*seen}

    leaves = [gun.choose("Read a card", "Town 0").text]
    leaves += [gun.press("Read on").text for _ in range(2)]
    assert "".join(leaves).count("Dust.") == 600


def test_a_sheet_is_edited_and_a_mistake_loses_nothing(channel):
    table, gun, _, maestro = dealt_in(channel)
    assert "What changes?" not in maestro.move("Edit a sheet").labels

    gun.hand().press("More", "Sheets", "Edit a sheet")
    gun.choose("What changes?", "Name").fill(name="Old Iron")
    gun.choose("What changes?", "Stats").fill(stats="Aim: lots").use(gun.brass)
    assert re.search("⚠.*number", gun.text)
    gun.choose("What changes?", "Stats").fill(stats="Aim: 2").use(gun.brass)

    sheet = table.view(None)["sheets"]["gun"]
    assert (sheet["name"], sheet["stats"]) == ("Old Iron", {"Aim": 2})


def test_a_slow_answer_is_deferred_in_private(channel):
    channel.owner.command().press("Start a table")
    channel.discord.uploads_arrive.clear()
    try:
        slow = channel.owner.submits(playset=b"game: gun-and-slinger\nname: Slow Burn\n")
        until(lambda: slow.first_answer)
        assert not slow.answered.is_set()
    finally:
        channel.discord.uploads_arrive.set()

    assert "Slow Burn" in channel.owner.awaits(slow).text


def test_one_person_plays_with_practice_partners(channel):
    channel.start("Grit")
    me = channel.arrive("Ann").sit("Player 1")

    me.press("More", "Seats and links").choose("Partners", "Seat a practice partner: The House")

    while not any("won the telling" in it.content for it in channel.messages):
        me.presses_brass()


def wander(people, chance, steps):
    """Presses anything at all, except what would end the walk, and pauses at each step."""
    for step in range(steps):
        yield step
        person = chance.choice(people)
        person.presses_brass() if chance.random() < 0.4 else person.hand()
        for _ in range(chance.randrange(8)):
            shut = ("Seats and links", "Pause")
            live = [it for it in controls(person.screen) if not it.get("disabled")]
            control = chance.choice([it for it in live if it.get("label") not in shut])
            options = [it["value"] for it in control.get("options", ())]
            many = options and chance.randint(control["min_values"], min(control["max_values"], 3))
            person.use(control, chance.sample(options, many) if options else None)
            if person.modal:
                boxes = [it["component"] for it in person.modal["components"]]
                typed = {it["custom_id"]: chance.choice(TYPED) for it in boxes if it["type"] == 4}
                person.fill(**typed)


@pytest.mark.parametrize("real_cards", [False, True])
@pytest.mark.parametrize("game", GAMES)
def test_whatever_is_pressed_is_answered_in_the_playsets_terms_and_leaks_nothing(
    channel, game, real_cards
):
    table = channel.server.table(game, seed=4, playset=everything(game), real_cards=real_cards)
    for seat in CHAIRS[game]:
        table.join(seat, seat[::-1]).raise_for_status()
    channel.bring(table)
    people = [channel.seat(table, seat, seat[::-1]) for seat in CHAIRS[game]]

    audit = Audit(channel, table, dict(zip(CHAIRS[game], people, strict=True)))

    for step in wander(people, Random(f"{game}{real_cards}"), 70):
        if step % 25 == 0:
            audit.plant(master=CHAIRS[game][2], insider=CHAIRS[game][0])
        if step % 2:
            audit.check()

    assert len(audit.kept) > 20
    assert "Traceback" not in channel.server.log
    assert len({entry["kind"] for entry in table.journal(None, limit=500)}) > 10
    sent = [it.body for it in channel.discord.sent if it.channel == channel.id]
    # The first two came before there was a table.
    words = {word for body in sent[2:] for word in spoken(body)}
    # People's own words, the games' titles, fields, and words that have another meaning too.
    own = re.compile(
        r"The Gun won.*|Gun & Slinger|^-# Grit|'\w+'|cost: .*|^Thing$|words…|House ru|^Fire$"
    )
    suspects = [it for it in words if ORIGINALS[game].search(own.sub("", it))]
    assert [it for it in suspects if ORIGINALS[game].search(less_any_story(it))] == []


def test_the_closing_questions_take_one_press_each(channel):
    table, gun, _, maestro = dealt_in(channel)
    maestro.move("Wrap up the session")

    gun.hand().press("Yes: Has the legend", "Yes: Was a deep")
    assert "Has the legend grown? Yes" in maestro.hand().text
    maestro.press("End the session")

    assert (table.view(None)["in_session"], table.view(None)["scene"]["braids"]) == (False, 7)


def test_a_power_is_bought_and_then_offered_when_it_could_matter(channel):
    zones = POSITION["zones"] | {"cache:slinger": "5c 5d"}
    table, _, slinger, _ = dealt_in(channel, POSITION | {"zones": zones})

    assert "A new stat: That costs ten braids" in slinger.move("Spend braids").text
    slinger.choose("What will you buy?", "A word").choose("Has it a power?", "Dead Level")
    slinger.use(slinger.brass).fill(name="Thunder")
    table.play("maestro", "call_check", actor="slinger", cost=7)
    table.play("slinger", "fish", ask="gun", rank="A")
    slinger.hand().press("Use Thunder", "Use Thunder", "Pay with 5s")

    assert "Thunder: 7 against 7" in as_read(channel.hears("succeeded").content)


def test_the_world_is_made_by_answering_its_questions(channel):
    table = channel.start("Gun & Slinger")
    ann = channel.arrive("Ann").sit("The Gun")

    for question, answer in [("What ruined", "Thirst"), ("What hunts", "A tall dog")]:
        ann.hand().press("More", "Lore").choose("Make the world", question).fill(text=answer)

    assert {it["text"] for it in table.get(None, "/lore").json()["lore"]} == {
        "Thirst",
        "A tall dog",
    }
    assert len(ann.press("More", "Lore").options("Make the world")) == 2


@pytest.mark.parametrize("question", ["What ruined", "What hunts"])
def test_two_answers_to_one_question_at_once_are_both_kept_on_one_card(channel, question):
    table = channel.start("Gun & Slinger")
    people = [channel.arrive("Ann").sit("The Gun"), channel.arrive("Bo").sit("The Slinger")]
    boxes = [it.hand().press("More", "Lore").choose("Make the world", question) for it in people]

    for box, answer in zip(boxes, ["Thirst", "A tall dog"], strict=True):
        box.fill(text=answer)

    [card] = table.get(None, "/lore").json()["lore"]
    assert sorted(card["text"].splitlines()) == ["A tall dog", "Thirst"]


def test_a_form_outlasts_a_move_that_has_no_bearing_on_it(channel):
    table = channel.server.table("grit", ["house", "p1", "p2"])
    table.play("house", "start_session")
    channel.bring(table)
    house = channel.seat(table, "house").move("Give an injury")
    house.use(house.selects[0], ["0"])

    table.play("p2", "challenge")
    house.use(house.brass)

    assert table.view(None)["waiting_on"] == ["p1"]


def test_a_game_that_the_bot_has_never_heard_of(own_channel, tmp_path):
    channel = own_channel(**with_high_card(tmp_path))
    channel.start("High Card")
    people = [channel.arrive(name).sit(name) for name in ("North", "East", "West")]

    for person in (people[0], *people):
        assert person.presses_brass(), person

    channel.hears("took the trick")


def test_a_shot_starts_on_the_only_enemy_and_among_several_waits_for_a_choice(channel):
    table, gun, *_ = dealt_in(channel, POSITION | {"scene": {"enemies": [{"name": "Wolf"}]}})
    assert gun.move("Attack without the gun").options("At whom?") == ["Wolf", "Somebody else"]
    gun.use(gun.brass)
    channel.hears("attacked Wolf without the gun")

    table.play("maestro", "cancel")
    table.play("maestro", "add_enemy", name="Crow")
    assert gun.hand().press("Shoot").brass["disabled"]
    gun.choose("At whom?", "Crow").press("Ask to shoot")
    channel.hears("asked to shoot Crow")
