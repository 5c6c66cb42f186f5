"""On a phone the scene has room, and wherever play goes nothing is covered, cut or broken."""

from random import Random

import pytest

from sixgun.kernel.moves.offers import Offer
from tests.browser.chromium import PHONE_WITH_BARS, SIDEWAYS_PHONE
from tests.browser.layout import BROKEN_WORDS, CONTROLS, HIDDEN_OR_CUT, NEEDED, flaws_of
from tests.browser.states import STATES
from tests.browser.states.tables import lake, tarry
from tests.games.suite.arguments import chosen

STEPS, SEED = 45, 1
SHARE_OF_THE_SCENE = 2 / 5
MOST_CONTROLS = 14
NAMES = ["Sheriff Hollowell", "The Drowned Choir", "Deputy Wick", "Cross the burning trestle"]
BESIDES_THE_PROMPTS = {
    *("use_power", "aid", "add_enemy", "attack", "call_blind_pay", "scrape", "injure", "heal"),
    *("fish", "follow_up", "set_scene", "hurt", "who_goes_first", "challenge", "invoke_flaw"),
}
_SKIP = """() => {
  document.querySelector(".moment")?.click();
  return !document.querySelector(".moment");
}"""


def a_random_move(table, seats, chance):
    """Plays what some seat is prompted to, or now and then something else that crowds a screen."""
    views = {seat: table.view(seat) for seat in seats}
    moves, weights = [], []
    for seat, view in views.items():
        told = view["next"]
        prompted = {told["step"], told["lead"], *told["quiet"], *told["by_card"]}
        for offer in view["offers"]:
            verb = offer["verb"]
            is_a_fourth = verb == "add_enemy" and len(view["scene"]["enemies"]) >= 3
            is_an_end = verb in ("look_back", "end_session") or is_a_fourth
            if offer["enabled"] and verb in prompted | BESIDES_THE_PROMPTS and not is_an_end:
                moves.append((seat, Offer.model_validate(offer)))
                is_likely = verb in prompted or (verb == "set_scene" and not view["pending"])
                weights.append(20 if verb == told["step"] else 4 if is_likely else 1)
    for seat, offer in chance.choices(moves, weights, k=30):
        args = chosen(offer, None, chance)
        args |= {name: chance.choice(NAMES) for name in args.keys() & {"text", "name"}}
        if "names" in args:
            args["names"] = [*seats[1:], *NAMES[:3]]
        if (answer := table.send(seat, offer.verb, args)).status_code == 200:
            return f"{seat}'s {offer.verb}", answer.json()
    raise AssertionError("Thirty offers in a row were refused.")


def flaws_at_rest(player):
    """What is wrong with an upright phone that is showing the scene, if it is."""
    page = player.page
    if not page.locator(".setting").count() or page.locator(".laid-out").count():
        return []
    player.rests += 1
    flaws, height = [], page.locator(".cloth").bounding_box()["height"]
    if height < SHARE_OF_THE_SCENE * page.viewport_size["height"]:
        flaws.append(f"The scene is {height:.0f} px high")
    if player.has_a_character and len(controls := page.evaluate(CONTROLS)) > MOST_CONTROLS:
        flaws.append(f"There are too many controls: {controls}")
    return flaws


@pytest.mark.parametrize(
    ("start", "seats"),
    [
        (tarry, ["maestro", "slinger", "gun"]),
        (lambda server: lake(server, 5), ["house", "p1", "p2", "p3", "p4", "p5"]),
    ],
    ids=["gun-and-slinger", "grit"],
)
def test_every_state_of_a_random_walk_suits_a_phone(party, server, start, seats):
    table, chance = start(server), Random(SEED)
    screens = [(seats[0], PHONE_WITH_BARS), (seats[1], PHONE_WITH_BARS), (seats[2], SIDEWAYS_PHONE)]
    players = [party.seat(table, *screen, watches_moments=True) for screen in screens]
    for player, (seat, _) in zip(players, screens, strict=True):
        player.rests, player.has_a_character = 0, seat != seats[0]
    flaws = []
    for step in range(STEPS):
        move, update = a_random_move(table, seats, chance)
        party.catch_up(update)
        for player, (seat, screen) in zip(players, screens, strict=True):
            player.page.wait_for_function(_SKIP, polling=30)
            found = flaws_of(player.page)
            if screen is PHONE_WITH_BARS:
                found += flaws_at_rest(player)
            if player.has_a_character and not player.page.locator(".own").is_visible():
                found.append("Their own condition is not in sight")
            flaws += [f"Step {step}, {move}, for {seat}: {flaw}" for flaw in found]
    assert not flaws, "\n".join(flaws)
    # A result leaves the felt after some seconds, so a faster machine sees fewer states at rest.
    assert all(player.rests for player in players[:2])


@pytest.mark.parametrize("screen", [PHONE_WITH_BARS, SIDEWAYS_PHONE], ids=["upright", "sideways"])
@pytest.mark.parametrize("state", [state for state in STATES if state.startswith("crowded")])
def test_nothing_needed_is_covered_or_cut_at_a_crowded_table(device, server, state, screen):
    page = device(screen)
    STATES[state](page, server)
    assert page.locator(NEEDED).count() > 2
    assert not (flaws := flaws_of(page)), "\n".join(flaws)


def test_the_search_for_flaws_finds_each_kind(device):
    page = device(PHONE_WITH_BARS)
    page.set_content(
        '<p style="width: 9px; overflow: hidden">Long</p>'
        '<div style="height: 5px; overflow: hidden"><p>Low</p></div>'
        '<p>Buried</p><div class="lid" style="position: relative; top: -40px; height: 40px"></div>'
        '<div style="width: 30px; overflow-wrap: anywhere">Scrape</div>'
    )
    assert page.evaluate(HIDDEN_OR_CUT, "p") == [
        '"Long" is cut short',
        '"Low" is out of sight',
        '"Buried" is under lid',
    ]
    assert page.evaluate(BROKEN_WORDS) == ['"Scrape" is broken']
