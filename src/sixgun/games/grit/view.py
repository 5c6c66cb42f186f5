"""Builds what a seat sees of Grit's scene. The game's own rules hide nothing but cards."""

from typing import Literal

from sixgun.games.grit.options import GritOptions
from sixgun.games.grit.rules.draws import DIFFICULTIES
from sixgun.games.grit.rules.sessions import full_grit
from sixgun.games.grit.rules.showdown import deciding_margin
from sixgun.games.grit.sheet import GritSheet
from sixgun.games.grit.state import HOUSE, Draw, GritScene, Hurt, Place, Showdown, State, Wound
from sixgun.kernel.wording.words import bare, capitalised
from sixgun.story.view import StoryView


class GritSceneView(GritScene):
    draw: Draw | None
    hurt: Hurt | None
    bonds_owed: dict[str, list[str]]
    difficulty: str | None
    """The label of the pending draw's difficulty."""
    fresh_wound: Wound | None
    """The wound from a gunshot just survived, until the House has worsened or healed it."""
    full_grit: dict[str, int]
    """The Grit that a new session tops each character up to, by seat."""
    showdown_captions: dict[str, str]
    """The caption of each shown hand, by seat: its name, or how it beat one of the same name."""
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
    """Returns the caption of an entrant in a cut: their hand's name, and any tie-break."""
    tie = f"tied, then drew {place.then}" if place.then else ""
    return capitalised(": ".join(filter(None, (bare(place.hand), tie))))


def _captions(shown: Showdown) -> dict[str, str]:
    """Returns the caption of each hand in a showdown, by seat."""
    names = {HOUSE: shown.house.name, shown.seat: shown.player.name}
    captions = {seat: capitalised(bare(name)) for seat, name in names.items()}
    if how := deciding_margin(shown):
        captions[shown.narrator] = capitalised(how)
    return captions
