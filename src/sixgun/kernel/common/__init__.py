"""The verbs that the story games share."""

from sixgun.kernel.common import editing_lore, lore, prepared, safety, sparks, staging, talk, world
from sixgun.kernel.common.cards import Draw, Flip, card_verbs
from sixgun.kernel.common.rulings import ruling_verbs
from sixgun.kernel.common.sheets import sheet_verbs
from sixgun.kernel.common.undo import undo_verbs
from sixgun.kernel.game import Game
from sixgun.kernel.play import S
from sixgun.kernel.verbs import Verb


def common_verbs(game: Game[S], draw: Draw[S], flip: Flip[S]) -> list[Verb[S]]:
    return [
        *talk.verb,
        *sheet_verbs(game),
        *ruling_verbs(game),
        *card_verbs(game, draw, flip),
        *world.verb,
        *lore.verb,
        *editing_lore.verb,
        *prepared.verb,
        *staging.verb,
        *sparks.verb,
        *undo_verbs(game),
        *safety.verb,
    ]
