"""The verbs that play through prep or deal an adventure, where no game master has one to run."""

from typing import Any, Final

from sixgun.kernel.errors import IllegalMove, require
from sixgun.kernel.moves.forms import Form
from sixgun.kernel.moves.offers import Act
from sixgun.kernel.moves.slots import Choice, Pick, Slot
from sixgun.kernel.moves.subjects import entered_once
from sixgun.kernel.moves.verbs import Role, Verbs, between_moves, in_session
from sixgun.kernel.play import Play
from sixgun.story.adventure import running
from sixgun.story.adventure.dealing import deal_cards
from sixgun.story.adventure.progress import Progress, SceneChoice
from sixgun.story.adventure.reading_out import tell_of_choice
from sixgun.story.adventure.rules import AdventureRules, Result
from sixgun.story.game import StoryGame
from sixgun.story.lore.cards import StoredCard
from sixgun.story.lore.choosing import card_called, form_for
from sixgun.story.lore.staging import SCENE
from sixgun.story.state import S, StoryState
from sixgun.story.verbs.lore import reveal_card

_BY_HAND: Final = "At this table the game master reveals what was prepared."
_UNATTENDED: Final[Role[Any]] = Role(lambda state, seat: state.unattended, _BY_HAND)
_ON_THEIR_OWN: Final[Role[Any]] = Role(
    lambda state, seat: state.unattended and seat != state.game_master, _BY_HAND
)
_WITH_PREP: Final[Role[Any]] = Role(
    lambda state, seat: seat == state.game_master, "Only a game master can be dealt an adventure."
)
_TURNED_UP: Final = entered_once("card turned up", "Somebody has moved the story on")
_NAMELESS: Final = "Face it"
"""The label of the one choice of a scene whose back only calls for a check or a draw."""


def _undrawn(card: StoredCard, seat: str) -> bool:
    return card.of_playset and not (card.is_public or card.removed)


def _undrawn_scene(card: StoredCard, seat: str) -> bool:
    return _undrawn(card, seat) and card.kind == "scene"


def _draws_at_random(game: StoryGame[S], state: S, seat: str) -> bool:
    """Returns whether there are only loose cards to turn up, and no scenes to order them."""
    cards, master = state.index_cards, state.game_master or ""
    if game.adventures is None:
        return True
    if state.running or seat == master:
        return False
    return bool(cards.latest(master, _undrawn)) and not cards.latest(master, _undrawn_scene)


def _to_turn(card: StoredCard, seat: str) -> bool:
    return card.is_face_down and card.is_public and not card.removed


def can_turn_lore(state: StoryState, seat: str) -> Form:
    require(not state.safety.paused, "The table is paused.")
    return form_for(state, seat, _to_turn, "No card of a playset has a back still to be read.")


def prepared_verbs(game: StoryGame[S]) -> Verbs[S]:
    verb = Verbs[S](group="Lore", prominence="own")

    def can_draw_lore(state: S, seat: str) -> Form:
        if _draws_at_random(game, state, seat):
            left = state.index_cards.latest(state.game_master or "", _undrawn)
            require(left, "No playset has a hidden card left here.")
            warning = "One of the playset's hidden cards, at random, for everybody to see."
            return Form(label="Turn up a card", warning=warning, gravity="ruling")
        if state.scene_was_waved:
            in_session(state)
            return Form()
        between_moves(state)
        if state.running is None:
            warning = "The table tells a story: the playset's, or else one that it deals."
            return Form(label="Turn up a scene", warning=warning, gravity="plain")
        return Form(label="Leave this scene" if state.running.stage == "open" else None)

    @verb(
        "Turn up what comes next",
        by=_UNATTENDED,
        when=can_draw_lore,
        prominence="more",
        gravity="light",
        answers=_TURNED_UP,
        on="lore",
    )
    def draw_lore(play: Play[S]) -> None:
        state = play.state
        if game.adventures is None or _draws_at_random(game, state, play.seat):
            undrawn = [card for card in state.index_cards.all.values() if _undrawn(card, "")]
            reveal_card(play, play.chance.choice(undrawn), [], back=False)
            play.seen.append(play.events[-1].text)
            return
        if state.pending:
            game.drop_pending(play)
        running.go_on(play, game.adventures)

    @verb("Turn a card over", by=_ON_THEIR_OWN, when=can_turn_lore, category="talk", on="card")
    def turn_lore(play: Play[S], lore: str) -> None:
        card = card_called(play.state, play.seat, lore)
        require(_to_turn(card, play.seat), "That card has no back for you to turn over.")
        reveal_card(play, card, [], back=True)

    if game.adventures:
        verb += _adventure_verbs(game.adventures)
    return verb


def _open_scene(state: StoryState) -> Progress:
    """Returns the adventure's progress, and refuses unless its scene is waiting for a choice."""
    now = state.running
    if now is None or now.stage != "open" or state.scene_was_waved:
        raise IllegalMove("No scene is waiting for a choice.")
    return now


def _adventure_verbs(rules: AdventureRules[S]) -> Verbs[S]:
    verb = Verbs[S](group="The story", prominence="own")

    def offered(state: S, choice: SceneChoice) -> Choice:
        label = choice.label or _NAMELESS
        sure = "Sure, but slow" if choice.takes_time else "It is sure to work"
        note = rules.note(state, choice) if choice.call else sure
        return Choice(value=label, label=label, note=note)

    def can_choose(state: S, seat: str) -> Form:
        between_moves(state)
        now = _open_scene(state)
        rules.require_able(state, seat)
        # A fight that has begun can be given up for another way, but not begun again.
        choices = [it for it in now.choices if not (it.foes and it == now.chosen)]
        require(choices, "The fight has begun.")

        def slots() -> list[Slot]:
            pick = Pick(
                name="choice", label="Choose one", choices=[offered(state, it) for it in choices]
            )
            called = [it.label or _NAMELESS for it in choices if it.call]
            return [pick, *rules.slots(state, seat, called)]

        is_deadly = any(it.risks_a_bullet for it in choices)
        return Form(slots, acts=[Act("Do it")], gravity="plain" if is_deadly else "light")

    @verb("Choose what to do", by=_ON_THEIR_OWN, when=can_choose, answers=SCENE)
    def choose(play: Play[S], choice: str, **how: Any) -> None:
        now = _open_scene(play.state)
        now.chosen = chosen = next(it for it in now.choices if (it.label or _NAMELESS) == choice)
        if chosen.call:
            rules.attempt(play, chosen, **how)
        else:
            tell_of_choice(play, choice)
            running.tell_outcome(play, rules, Result(play.seat, is_success=True))

    def can_deal_adventure(state: S, seat: str) -> Form:
        return Form(
            warning="You get an evening's scenes and people as hidden cards in Lore, to change as "
            "you like. Only you can see them."
        )

    @verb(
        "Deal me an adventure", by=_WITH_PREP, when=can_deal_adventure, category="talk", on="lore"
    )
    def deal_adventure(play: Play[S]) -> None:
        deal_cards(play, rules, is_improvised=False)

    return verb
