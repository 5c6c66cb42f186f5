"""The verbs that the story games share."""

from sixgun.kernel.common import safety
from sixgun.kernel.common.cards import Draw, Flip, card_verbs
from sixgun.kernel.common.rulings import ruling_verbs
from sixgun.kernel.common.undo import undo_verbs
from sixgun.kernel.moves.verbs import Verb
from sixgun.story.game import StoryGame
from sixgun.story.state import S
from sixgun.story.verbs import (
    editing_lore,
    limits,
    lore,
    remembering,
    sparks,
    staging,
    talk,
    world,
)
from sixgun.story.verbs.prepared import prepared_verbs
from sixgun.story.verbs.sheets import sheet_verbs


def common_verbs(game: StoryGame[S], draw: Draw[S], flip: Flip[S]) -> list[Verb[S]]:
    return [
        *talk.verb,
        *remembering.verb,
        *sheet_verbs(game),
        *ruling_verbs(game),
        *card_verbs(game, draw, flip),
        *world.verb,
        *lore.verb,
        *editing_lore.verb,
        *prepared_verbs(game),
        *staging.verb,
        *sparks.verb,
        *undo_verbs(game),
        *safety.verb,
        *limits.verb,
    ]
