"""What a seat knows of the scene. In Grit only cards are ever hidden."""

from typing import Literal

from sixgun.games.grit.options import GritOptions
from sixgun.games.grit.rules.draws import DIFFICULTIES
from sixgun.games.grit.rules.sessions import full_grit
from sixgun.games.grit.rules.showdown import edge
from sixgun.games.grit.sheet import GritSheet
from sixgun.games.grit.state import HOUSE, Draw, GritScene, Hurt, Place, Showdown, State, Wound
from sixgun.kernel.wording.words import bare, opening
from sixgun.story.view import StoryView


class GritSceneView(GritScene):
    draw: Draw | None
    hurt: Hurt | None
    bonds_owed: dict[str, list[str]]
    difficulty: str | None
    """The name of the pending draw's."""
    fresh_wound: Wound | None
    """The gunshot just survived, until the House has worsened or healed it."""
    full_grit: dict[str, int]
    """What each character starts a session with."""
    showdown_captions: dict[str, str]
    """By seat: what its hand is called, or what decided between two of one name."""
    order_captions: list[str]


class GritView(StoryView):
    game: Literal["grit"]
    options: GritOptions
    sheets: dict[str, GritSheet]
    scene: GritSceneView


def scene_for(state: State, seat: str | None) -> GritSceneView:
    pending, scene = state.pending, state.scene
    draw = pending if isinstance(pending, Draw) else None
    return GritSceneView(
        **vars(scene),
        draw=draw,
        hurt=pending if isinstance(pending, Hurt) else None,
        bonds_owed=state.bonds_owed,
        difficulty=DIFFICULTIES[draw.difficulty].label if draw else None,
        fresh_wound=state.fresh_wound,
        full_grit={seat: full_grit(state, seat) for seat in state.sheets},
        showdown_captions=_captions(scene.showdown) if scene.showdown else {},
        order_captions=[_caption(place) for place in scene.order],
    )


def _caption(place: Place) -> str:
    tie = place.then and f"tied, then drew {place.then}"
    return opening(": ".join(filter(None, (bare(place.hand), tie))))


def _captions(shown: Showdown) -> dict[str, str]:
    names = {HOUSE: shown.house.name, shown.seat: shown.player.name}
    captions = {seat: opening(bare(name)) for seat, name in names.items()}
    if how := edge(shown):
        captions[shown.narrator] = opening(how)
    return captions
