"""The verbs for the Maestro's moves, and what each face card does in one (S29-S31, R22)."""

from functools import partial

from sixgun.cards.card import JOKER, RANK_NAMES, SUIT_NAMES, Card, rank_of, show, suit_of
from sixgun.games.gun_and_slinger.rules.harm import take_injury, take_scrape
from sixgun.games.gun_and_slinger.state import (
    ACTING_MAESTRO,
    FACES,
    MAESTRO,
    SLINGER,
    THE_MAESTRO,
    Check,
    Play,
    Reminder,
    State,
    of_rank,
    value,
)
from sixgun.kernel.errors import require
from sixgun.kernel.moves.forms import Form
from sixgun.kernel.moves.offers import Act
from sixgun.kernel.moves.slots import Choice, Pick, one_card, one_seat, some_words
from sixgun.kernel.moves.verbs import Verbs, between_moves
from sixgun.kernel.state import DISCARD, hand
from sixgun.kernel.wording.words import adding, capitalised

verb = Verbs[State](prominence="more")

_CAUSES = {"h": "environment", "d": "twist", "s": "antagonist", "c": "choice"}
_CULPRITS = {
    "h": "The environment",
    "d": "The Twist",
    "s": "The antagonist",
    "c": "Something unforeseen",
}
_EFFECTS = {
    "K": "separates Gun and Slinger",
    "Q": "takes a thing of value",
    "J": "deals somebody a major injury",
    "A": "raises the stakes",
}


def rewritten(state: State, card: Card) -> str | None:
    """Returns the playset's own meaning for this face, if any. It replaces the usual effect."""
    return getattr(state.playset.faces, RANK_NAMES.get(rank_of(card), ""), None)


def only_follow_up(state: State, card: Card) -> str | None:
    """Returns the one `how` that follows up this face, other than dismissing it, or else None."""
    if card == JOKER or rewritten(state, card):
        return "happened"
    return {"Q": "lost", "A": "raised"}.get(rank_of(card))


def meaning(state: State, card: Card) -> str:
    """Returns a sentence that says what this card does as the Maestro's move."""
    rank, suit = rank_of(card), suit_of(card)
    if rank not in FACES:
        return f"Something new comes in, at intensity {value(card)}"
    cause = getattr(state.playset.faces, SUIT_NAMES[suit]) or state.terms(_CULPRITS[suit])
    effect = rewritten(state, card) or state.terms(_EFFECTS[rank])
    # An author may give each a sentence of its own.
    joint = " " if effect[0].islower() and not cause.endswith(".") else ": "
    return capitalised(cause.removesuffix(".") + joint + effect.removesuffix("."))


def can_make_move(state: State, seat: str) -> Form:
    between_moves(state)
    require(state.scene.maestro_fished, state.terms("The Maestro always fishes before a move."))
    require(state.hand(MAESTRO), "You have no card to play.")
    return Form(
        lambda: [
            one_card("Which card brings it in?", state.hand(MAESTRO), note=partial(meaning, state)),
            one_seat(
                "actor", "Does it put a check on somebody?", state, state.living, required=False
            ),
            some_words("What comes into the story?", "Riders on the ridge"),
        ],
        acts=[Act("Play {card}"), Act("Choose a card")],
    )


@verb("Make a move", by=THE_MAESTRO, when=can_make_move, cards="dealt")
def make_move(play: Play, card: Card, actor: str | None, text: str) -> None:
    """Plays a card from the Maestro's hand. Any `actor` faces a check at the card's value."""
    state = play.state
    state.scene.maestro_fished = False
    play.move([card], hand(MAESTRO), DISCARD)
    apply_maestro_card(play, card, play.terms("The Maestro played {}", show(card)), text)
    if actor:
        state.begin(Check(step="fish", actor=actor, text=text, cost=value(card)))
        play.tell("check", f"That put a check on {state.name(actor)}.", actor=actor)


def apply_maestro_card(play: Play, card: Card, how: str, text: str = "") -> None:
    """Applies a card as the Maestro's move: a king separates, and other faces leave a reminder.

    `how` opens the journal entry.
    """
    scene, rank = play.state.scene, rank_of(card)
    cause = {"cause": _CAUSES[suit_of(card)]} if rank in FACES else {}
    means = meaning(play.state, card)
    about = {"card": card, "cards": [card], "meaning": means, **cause}
    play.tell("maestro_move", adding(f"{how}. {means}", text), text=text, **about)
    if rank == "K" and not rewritten(play.state, card):
        scene.separated = True
    elif rank in FACES:
        # One reminder for each card is enough, and keeps the list short.
        scene.reminders = [each for each in scene.reminders if each.card != card]
        scene.reminders.append(Reminder(card=card, text=means, words=text))


def _ways(state: State, cards: list[Card]) -> list[Choice]:
    """Returns the choices for what came of these faces, each tied to the cards that it fits."""
    jacks = {"card": of_rank(cards, "J")}
    ways = [
        Choice(value=who, label=f"{capitalised(state.told_apart(who))} is injured", given=jacks)
        for who in state.living
    ]
    if state.options.soft_jack and SLINGER in state.living:
        ways.insert(0, Choice(value="scrape", label=state.terms("Only a scrape"), given=jacks))
    if own := [card for card in cards if card == JOKER or rewritten(state, card)]:
        ways.insert(0, Choice(value="happened", label="It happens", given={"card": own}))
    if kings := of_rank(cards, "K"):
        ways.append(Choice(value="separated", label="They are separated", given={"card": kings}))
    return [
        *ways,
        Choice(value="npc", label="Somebody else is injured", given=jacks),
        Choice(value="lost", label="It is lost", given={"card": of_rank(cards, "Q")}),
        Choice(value="raised", label="The stakes rise", given={"card": of_rank(cards, "A")}),
        Choice(value="dismiss", label="Let it pass"),
    ]


def can_follow_up(state: State, seat: str) -> Form:
    cards = [reminder.card for reminder in state.scene.reminders]
    require(cards, "No face card is waiting for an answer.")
    return Form(
        lambda: [
            one_card("Which card?", cards, otherwise="is not waiting for an answer"),
            Pick(name="how", label="What came of it?", choices=_ways(state, cards)),
            some_words("In a few words"),
        ],
    )


@verb(
    "Follow it up",
    by=ACTING_MAESTRO,
    when=can_follow_up,
    cards="dealt",
    prominence="own",
    on="reminder",
)
def follow_up(play: Play, card: Card, how: str, text: str) -> None:
    """Clears a face card's reminder, and applies what the table says came of it."""
    scene = play.state.scene
    played_with = next(each.words for each in scene.reminders if each.card == card)
    scene.reminders = [each for each in scene.reminders if each.card != card]
    if how == "scrape":
        take_scrape(play, text or played_with)
    elif how == "separated":
        separate(play)
    elif how in play.state.sheets:
        take_injury(play, how, text or played_with)
    else:
        sentence = {
            "npc": play.terms("Somebody else took the injury"),
            "happened": "It showed itself" if card == JOKER else "It came to pass",
            "lost": "Something of value was lost",
            "raised": "The stakes rose",
            "dismiss": f"{play.who} let {show(card)} pass",
        }[how]
        play.tell("follow_up", adding(sentence, text), cards=[card], text=text, how=how)


def separation_warning(state: State) -> str | None:
    """Returns a warning for a form if Gun and Slinger are separated, or else None."""
    return (
        state.terms("Gun and Slinger are separated. Agree how this works.")
        if state.scene.separated
        else None
    )


def can_separate(state: State, seat: str) -> Form:
    require(not state.scene.separated, state.terms("Gun and Slinger are apart already."))
    return Form()


@verb("A king separates them", by=ACTING_MAESTRO, when=can_separate, cards="real")
def separate(play: Play) -> None:
    play.state.scene.separated = True
    play.tell("separate", play.terms("Gun and Slinger were separated."))


def can_reunite(state: State, seat: str) -> Form:
    require(state.scene.separated, state.terms("Gun and Slinger are together."))
    return Form()


@verb(
    "Reunite them",
    by=ACTING_MAESTRO,
    when=can_reunite,
    gravity="light",
    prominence="own",
    on="reminder",
)
def reunite(play: Play) -> None:
    play.state.scene.separated = False
    play.tell("reunite", play.terms("Gun and Slinger were together again."))
