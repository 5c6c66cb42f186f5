"""What a game master partner says, over a long evening."""

import pytest
from sixgun.partners.narrating import trouble
from sixgun.partners.vignettes import VIGNETTES

from sixgun.cards.card import DECK
from sixgun.games.grit.rules.draws import DIFFICULTIES
from tests.partners.tables import Practice

CARD_OF = {VIGNETTES[card].prompt: card for card in DECK}


def evening(game, seat, results, limit=None):
    """The journal, once a person has played through so many results."""
    practice = Practice.new(game, seed=1, people=[seat])
    if limit:
        practice.table.play(seat, "add_limit", kind=limit, text="Keine Schlangen")
    practice.rest()
    for _ in range(results * 20):
        if sum(entry.kind == "outcome" for entry in practice.table.journal()) >= results:
            return practice.table.journal()
        view = practice.table.view(seat)
        offers = {offer.verb for offer in view.offers if offer.enabled}
        if "redraw" in offers:
            practice.play(seat, "redraw", cards=[])
        elif verb := next((v for v in ("spend_grit", "fail", "settle") if v in offers), None):
            practice.play(seat, verb)
        elif view.pending:
            practice.take_a_turn(seat)
        elif getattr(view.scene, "enemies", None):
            practice.play(seat, "shoot", enemy=view.scene.enemies[0].name)
        elif view.winding_down:
            practice.play("house" if game == "grit" else "maestro", "go_on")
        elif not (practice.play(seat, "go_on") or practice.table.view(seat).winding_down):
            practice.play(seat, "challenge")
    raise AssertionError("The evening went nowhere.")


def test_the_house_never_repeats_itself_and_ends_the_scene_that_it_began():
    journal = evening("grit", "p1", 20)
    said = [e.data["text"] for e in journal if e.kind == "say" and e.seat == "house"]
    assert len(set(said)) == len(said) > 25
    for entry in journal:
        if entry.kind == "say" and entry.data["text"] in CARD_OF:
            card = CARD_OF[entry.data["text"]]
        elif entry.kind == "say" and entry.seat == "house":
            assert entry.data["text"] == VIGNETTES[card].telling
        elif entry.kind == "deal":
            assert entry.data["difficulty"] == list(DIFFICULTIES)[trouble(card)]
        elif entry.kind == "hurt":
            assert VIGNETTES[card].wound in entry.text


def test_the_house_lets_a_person_choose_how_to_meet_its_scene():
    practice = Practice.new("grit", people=["p1"])
    assert [verb for _, verb, *_ in practice.rest()] == ["start_session", "say"]
    trait = practice.table.view().sheets["p1"].traits[0].name
    assert practice.play("p1", "challenge", trait=trait) == ["deal"]
    assert practice.table.view().scene.draw.trait == trait


def test_the_maestro_tells_what_comes_of_a_failure():
    story = " ".join(entry.text for entry in evening("gun-and-slinger", "slinger", 8))
    told = [card for card in DECK if card[0].isdigit() and VIGNETTES[card].telling in story]
    assert told
    assert all(VIGNETTES[card].prompt in story for card in told)


@pytest.mark.parametrize(
    ("game", "seat", "limit"), [("grit", "p1", "line"), ("gun-and-slinger", "slinger", "veil")]
)
def test_with_a_line_or_a_veil_it_describes_nothing(game, seat, limit):
    story = " ".join(entry.text for entry in evening(game, seat, 10, limit))
    ours = {text for scene in VIGNETTES.values() for text in scene if text and text is not True}
    assert [text for text in ours if text in story] == []
    assert "You say what it is." in story


def test_a_lesson_ends_with_its_procedure_however_that_ends():
    practice = Practice.new("gun-and-slinger", people=["slinger"], guided=True)
    practice.rest()
    assert practice.play("maestro", "cancel") == ["say", "add_enemy"]
