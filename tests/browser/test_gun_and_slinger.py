"""Whole games by real clicks. Between them they send every verb in the rules."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import DESKTOP, PHONE, SMALL_PHONE
from tests.browser.states.tables import trail
from tests.browser.verbs import verbs_of

SENT = {
    "evening": "start_session call_check fish seal_cost set_cost fail add_enemy shoot decline "
    "commit retract settle attack remove_enemy call_blind_pay award_braids look_back play_on "
    "end_session buy",
    "two alone": "pick_cost",
    "cards": "pair pair_queen play_jack aid withdraw_aid pay play_king play_ace bargain "
    "ask_for_help refuse_help",
    "faces": "make_move follow_up reunite",
    "harm": "scrape injure heal die rule_on_fate revive new_character",
    "in test_powers.py": "use_power discard hand_over",
}


def sent(*games):
    return {verb for game in games for verb in SENT[game].split()}


def test_the_games_below_leave_no_verb_out():
    assert sent(*SENT) == verbs_of("gun-and-slinger")


@pytest.fixture
def three(party):
    return lambda table: (
        party.seat(table, "maestro"),
        party.seat(table, "gun"),
        party.seat(table, "slinger", PHONE),
    )


def lay_down(*players):
    for player in players:
        player.play(player.hand.last, "Lay down")


def settle(player, partner, act="Settle on", told=None):
    (partner if "Leave this one" in player.prompt.inner_text() else player).play(act, told=told)


def whom(maestro, name):
    return maestro.choice("Who makes the check?", name)


def accept_failure(player):
    player.play("Accept failure", "Accept failure", told="accepted failure")


def test_an_evening_with_a_maestro_outlives_the_server(party, own_server):
    rules = (("Name the campaign", "The Road to Perdita"), "Soft jacks", "Opening hand: more")
    maestro, invite = party.start_a_table(own_server, "Gun & Slinger", *rules)
    maestro.take("The Maestro", "Host")
    gun = party.join(invite, "The Gun", "North", screen=DESKTOP)
    gun.press("Play as")
    slinger = party.join(invite, "The Slinger", "South")
    slinger.press("Make my own", ("What is the Slinger's name?", "Ruth Calder"), "Next")
    slinger.press(("Stat 1", "Nerve"), "Next", ("Words 1", "Hush"), "Next")
    slinger.play(("Agendas 1", "Get home"), "Save the sheet")
    expect(gun.page).to_have_title("The Road to Perdita · Sixgun")

    maestro.play("Deal the first session", told="Session 1 began.")
    expect(maestro.hand).to_have_count(6)
    slinger.press("Say what you do")
    expect(slinger.composer).to_be_focused()
    slinger.say("I run at the smoke.")
    slinger.turn_to("Table")

    trying = ("What are they trying?", "Cross")
    maestro.play("Call a check", whom(maestro, "Ruth Calder"), trying, "Call a check on")
    expect(gun.prompt).to_have_text("Waiting for Ruth Calder to fish.")
    maestro.press("Complicated")
    slinger.play(slinger.hand.last, "Ask the Gun for")
    maestro.play("Set the cost at 10", told="set the cost at 10")
    accept_failure(slinger)
    maestro.play("More", "Call a check", whom(maestro, "Ruth Calder"), "Call a check on")
    maestro.play("Any", "4", "Seal the cost at 4", told="sealed the cost")
    slinger.play("Advice", "Ask the Gun for", told="turned out to be 4")
    accept_failure(slinger)
    expect(gun.felt).to_contain_text("A failure")

    enemy = (("Who or what is it?", "Tallow Man"), "3")
    maestro.from_the_drawer("Bring on an enemy", *enemy, told="would take three hits")
    slinger.play("Shoot", told="asked to shoot Tallow Man")
    gun.play("Hold fire", told="would not shoot")
    gun.play("Tallow Man", "Ask to shoot")
    slinger.play("Agree to shoot")
    maestro.play("Set the difficulty at 6")
    lay_down(gun)
    gun.play("Take it back")
    card = re.search(r"\w+ of \w+", gun.hand.last.aria_snapshot())[0]
    lay_down(gun)

    own_server.kill()
    for player in party.players:
        player.shows("Connection lost")
    own_server.start()
    for player in party.players:
        expect(player.page.get_by_text("Connection lost")).to_be_hidden()
    expect(slinger.felt.get_by_role("img", name="Face-down card")).to_be_visible()
    lay_down(slinger)
    expect(maestro.felt.get_by_role("img", name=card)).to_be_visible()
    settle(slinger, gun, "Fire on")

    slinger.from_the_drawer("Attack without the gun")
    maestro.play("Easy", "Set the difficulty at 3")
    lay_down(slinger, gun)
    settle(gun, slinger, told="against 3")
    maestro.play("Send off", "Send Tallow Man off", told="Tallow Man left the scene.")
    maestro.from_the_drawer("Call a blind pay", "Any", "14")
    lay_down(gun, slinger)
    settle(slinger, gun, told="against 14")

    maestro.from_the_drawer("Award braids", "How many?: more", told="awarded two braids")
    maestro.play("More", "Wrap up the session", told="asked the closing questions")
    maestro.play("Play on")
    maestro.play("More", "Wrap up the session")
    slinger.play("Has the legend grown?")
    expect(gun.control("Has the legend grown?")).to_be_checked()
    maestro.play("End the session", told="for a legend grown")
    word = slinger.top.get_by_role("button", name="A word")
    slinger.press("Spend braids", word, "Write your own")
    slinger.play(("What is it called", "Kindle"), "Spend 2 braids", told="Kindle")
    maestro.play("Start session 2", told="Session 2 began.")
    assert party.verbs >= sent("evening")


def test_two_players_share_the_maestros_job(party, server):
    gun, invite = party.start_a_table(server, "Gun & Slinger", "Play with a Maestro", screen=PHONE)
    expect(gun.control("The Maestro")).to_have_count(0)
    gun.take("The Gun", "North").play("Show me another", "Play as")
    slinger = party.join(invite, "The Slinger", "South")
    slinger.press("Play as")

    gun.play("Deal the first session", told="Session 1 began.")
    slinger.play("Call a check", ("What are they trying?", "Talk him down"), "Call a check on")
    gun.play(gun.felt.get_by_role("button", disabled=False).first, "Pick the")
    slinger.play(slinger.hand.last, "Ask the Gun for")
    accept_failure(slinger)
    gun.from_the_drawer("Call a blind pay", told="That made the difficulty")
    lay_down(gun, slinger)
    settle(slinger, gun, told="Their effort")
    slinger.play("More", "Wrap up the session")
    gun.play("End the session", told="Session 1 ended.")
    assert party.verbs >= sent("two alone")


def test_every_card_a_player_holds_has_its_use(party, three, server):
    zones = {"hand:slinger": "5s 5c 7d Js Qh Ac Kh", "deck": "2c 3h 4s 4d 6d 7h 8d 9s"}
    maestro, gun, slinger = three(trail(server, zones, auto_pair=False))

    def check(cost="Medium"):
        maestro.play(
            "Call a check", whom(maestro, "Ione Varga"), cost, "Call a check on Ione Varga"
        )
        slinger.play("Ask for another rank", "Queen", "Ask the Gun for a queen", told="Go fish.")

    slinger.play("Cache a pair", "Cache a pair")
    slinger.play("Queen of hearts", "Seven of diamonds", "Pair her with the seven")
    slinger.play("Jack of spades", "Play a jack")
    expect(slinger.hand).to_have_count(5)

    check()
    gun.play("Eight of spades", ("How do you help?", "I shout"), "Offer the eight")
    gun.play("Withdraw aid", told="withdrew their aid")
    gun.play("Two of diamonds", ("How do you help?", "I count"), "Offer the two")
    slinger.play("3s", "Nerve", "Aid", "Pay with 3s", told="6 against 6")
    expect(gun.card("Two of diamonds")).to_have_count(0)

    check("Dire")
    slinger.play("Ask for help", "Wits", "Ask for help: 3 short", told="3 short with")
    gun.play("Not this time", told="gave no help")
    gun.play("King of clubs", "Play a king", told="won the check for Ione Varga")
    check()
    slinger.play("Ace of clubs", "Insight", "Play an ace", told="gained a question to put")
    maestro.press("More")
    check()
    slinger.play("King of hearts", "Bargain", "Bargain with the king")
    expect(maestro.card("King of hearts")).to_be_visible()
    check()
    slinger.play("Bargain", "Bargain: a blind pay", told="staked it on a blind pay")
    assert party.verbs >= sent("cards")


def test_with_no_pair_a_tap_on_a_face_uses_its_power(party, server):
    table = trail(server, {"hand:slinger": "7d Kh Ac", "cache:slinger": ""})
    table.play("maestro", "call_check", actor="slinger", cost=8)
    table.play("slinger", "fish", ask="maestro", rank="9")
    slinger = party.seat(table, "slinger", PHONE)

    slinger.press("Bargain")
    slinger.shows("A face card buys a plain success.")
    slinger.press("Back", "Ace of clubs")
    slinger.shows("Choose an extra")
    slinger.play("King of hearts", "Play a king", told="won the check")


def test_a_phone_shows_the_result_beside_a_reminder_and_then_the_dying(party, server):
    hurt = {"injuries": ["A broken wrist", "Burned lungs"]}
    table = trail(server, {"deck": "Jd 2c 3c"}, maestro=False, slinger=hurt)
    table.play("slinger", "call_check", actor="slinger")
    table.play("gun", "pick_cost", card="Jd")
    gun = party.seat(table, "gun", SMALL_PHONE)

    table.play("slinger", "fish", ask="gun", rank="7")
    table.play("slinger", "fail")
    expect(gun.felt).to_contain_text("A failure")
    gun.shows("The Twist deals somebody a major injury.")
    gun.play("Follow up", "Ione Varga is injured", "Follow it up")
    expect(gun.felt).to_contain_text("Ione Varga is dying")
    gun.play("Rule on a fate", "Let Ione Varga live", told="pulled through")


def test_the_maestros_faces_leave_their_mark(party, three, server):
    maestro, gun, slinger = three(trail(server, {"hand:maestro": "9h Jd Ks"}))

    def bring_in(card):
        whom = maestro.choice("Who will you ask?", "Ione Varga")
        maestro.play("Make a move", whom, "Nine of hearts", "Ask the Slinger for a 9")
        maestro.play(card, ("What comes into", "A rail whips loose"), "Play the")

    bring_in("Jack of diamonds")
    slinger.shows("The Twist deals somebody a major injury")
    maestro.play(
        "Follow up", "Ione Varga is injured", "Follow it up", told="injury: A rail whips loose"
    )
    bring_in("King of spades")
    expect(gun.page.get_by_text("Gun and Slinger are separated.", exact=True)).to_be_visible()
    maestro.play("Reunite", "Reunite them", told="together again")
    assert party.verbs >= sent("faces")


def test_the_slinger_dies_twice(party, three, server):
    maestro, _, slinger = three(trail(server, slinger={"injuries": ["A broken wrist"]}))

    def fall(*injuries):
        for injury in injuries:
            track = maestro.page.locator(".sheet", has_text="Ione").get_by_role(
                "button", name="Injuries"
            )
            maestro.play(track, ("What is the injury?", injury), "Mark an injury")
        expect(slinger.prompt).to_contain_text("You are dying.")
        expect(slinger.control("Shoot")).to_have_count(0)

    slinger.turn_to("Sheets")
    slinger.play("Scrapes: 2 of 3", "Mark a scrape", told="took a scrape")
    expect(slinger.control("Scrapes: 3 of 3")).to_be_visible()
    slinger.turn_to("Table")
    maestro.play("Ione Varga", "Heal", "Heal", told="scrapes healed")
    fall("Burned lungs", "The fall")
    slinger.play("Meet your fate", "Meet your fate")
    changed = "In my own words", ("What has changed within", "My shadow lags")
    slinger.play("Come back twisted", *changed, "Come back twisted", told="My shadow lags")
    expect(maestro.page.locator(".written", has_text="by the Twist")).to_contain_text("lags")
    fall("One", "Two", "Three")
    maestro.play("Rule on a fate", "They die", "Let Ione Varga die", told="Ione Varga died")
    slinger.play("Make a new character", "Make a new character", opens="Who will you be?")
    assert party.verbs >= sent("harm")


def test_among_several_enemies_the_target_must_be_chosen(party, server):
    table = trail(server, scene={"enemies": [{"name": "Wolf"}, {"name": "Crow"}]})
    slinger, gun = party.seat(table, "slinger", PHONE), party.seat(table, "gun")
    slinger.press("Shoot")
    expect(slinger.control("Ask to shoot")).to_be_disabled()
    slinger.play("Crow", "Ask to shoot", told="asked to shoot Crow")
    expect(gun.prompt).to_have_text("Your partner wants to shoot Crow. Do you?")
    gun.play("Agree to shoot", told="agreed to shoot Crow")
