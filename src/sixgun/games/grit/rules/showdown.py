"""Compares the hands to decide who narrates (S8, R8). It does not decide who succeeds."""

from typing import Final

from sixgun.cards.card import Card
from sixgun.cards.poker import rank_hand
from sixgun.games.grit.state import HOUSE, Challenge, Difficulty, Draw, Play, Showdown, ShownHand
from sixgun.kernel.moves.slots import Choice, Pick
from sixgun.kernel.wording.words import bare, capitalised

WHO_NARRATES: Final = Pick(
    name="result",
    label="Who narrates?",
    choices=[Choice(value="player", label="The player"), Choice(value=HOUSE, label="The House")],
)


def give_the_telling(play: Play, player: str, side: str) -> str:
    """Makes the winning `side` ("player" or "house") the narrator, and returns their seat."""
    play.state.scene.narrator = narrator = HOUSE if side == HOUSE else player
    play.state.count_a_scene()
    if narrator == HOUSE:
        play.state.scene.draws_lost += 1
    else:
        play.state.scene.draws_won += 1
        play.state.deeds_of(player).tellings += 1
    return narrator


def show_down(
    play: Play,
    draw: Draw | Challenge,
    difficulty: Difficulty,
    cards: list[Card],
    house_cards: list[Card],
    drawn: int = 0,
) -> None:
    """Ranks both hands, gives the telling to the winner, and puts the hands on show.

    The last `drawn` of the player's `cards` are those that replaced the ones tossed.
    """
    state, mine, theirs = play.state, rank_hand(cards), rank_hand(house_cards)
    tie = mine == theirs
    better = "player" if mine > theirs else HOUSE
    side = state.options.ties if tie else better
    narrator = give_the_telling(play, draw.player, side)
    state.scene.showdown = shown = Showdown(
        seat=draw.player,
        difficulty=difficulty,
        trait=draw.trait,
        text=draw.text,
        narrator=narrator,
        tie=tie,
        player=ShownHand.of(cards, mine),
        house=ShownHand.of(house_cards, theirs),
    )
    player, winner = state.name(draw.player), capitalised(state.name(narrator))
    if how := deciding_margin(shown):
        hands = play.terms("{} and the House each showed {}", player, mine.name)
        won = f"won the telling {how}"
    else:
        hands = play.terms(
            "{} showed {}, against the House's {}", player, mine.name, bare(theirs.name)
        )
        won = "won the telling"
    play.tell("outcome", f"{hands}. {winner} {won}.", **shown.model_dump(), drawn=drawn)


def deciding_margin(shown: Showdown) -> str | None:
    """Returns what decided between two hands of the same name, or None if their names differ."""
    if shown.player.name != shown.house.name:
        return None
    return "on a dead tie" if shown.tie else "by a kicker"
