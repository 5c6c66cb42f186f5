"""Writes the recap of a session from its chronicle, in whole sentences, for everybody to read."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Final

from sixgun.kernel.events import Event
from sixgun.kernel.model import LONGEST_TEXT
from sixgun.kernel.play import Play
from sixgun.kernel.wording.words import capitalised, clipped, ended, mentioned
from sixgun.story.chronicle import Matters, Memory, Recollection
from sixgun.story.lore.cards import StoredCard
from sixgun.story.quoting import continuing, gist, quoted, quoting
from sixgun.story.state import S, StoryState

ON_A_PHONE: Final = 720
"""How many characters of a recap fit on a small phone's screen."""
_LEAST_FOR_THE_PAST: Final = 400
_LONGEST_NAME: Final = 50
_LONGEST_TELLING: Final = 600
_INNER_QUOTES: Final = str.maketrans("“”", "\u2018\u2019")
_ROOM_FOR_A_SCENE: Final = 70
"""What a new paragraph costs, in characters: its scene's name, and a line left short."""
_ONLY_THE_CARDS: Final = ("scene", "outcome", "maestro_move", "hunt")
"""The kinds of memory that a narrated session does without, since its scenes tell the story."""


def common_recollection(play: Play[S], event: Event) -> Recollection | None:
    """Returns how a recap would recall an entry that is no game's own, if it would at all."""
    words, card = event.data.get("text", ""), event.data.get("lore")
    if event.kind == "narration" and event.data["recap"]:
        return Recollection(Matters.GRAVE, event.data["recap"])
    if event.data.get("in_passing"):
        return None  # The narration has told of it.
    if event.kind == "revealed" and event.data.get("back"):
        return Recollection(Matters.GREAT, lore=card, of_the_back=True)
    if event.kind in ("revealed", "npc") and card and not event.data.get("opens_a_scene"):
        return Recollection(Matters.FAIR, lore=card)
    if event.kind == "scene" and (scene := play.state.index_cards.get(card or "", None)):
        is_described = scene.kind == "scene" and _has_a_title(scene)
        return Recollection(Matters.FAIR, lore=card) if is_described else None
    if event.kind == "fact" and card:
        return Recollection(Matters.GREAT, lore=card)
    if event.kind == "clock" and event.data["filled"] == event.data["size"]:
        return Recollection(Matters.GREAT, lore=card)
    is_the_telling = event.kind == "say" and play.before.to_narrate == event.seat
    # A line with a cue is a practice partner's lesson or advice.
    if is_the_telling and "cue" not in event.data and gist(words):
        telling = in_full(words, _LONGEST_TELLING).translate(_INNER_QUOTES)
        told = f"As {mentioned(event.data['speaker'])} told it: “{ended(telling)}”"
        return Recollection(Matters.GREAT, told)
    if event.kind == "remember" and words and "seq" not in event.data:
        return Recollection(Matters.NONE, quoting("Remember", words))
    return None


def in_brief(event: Event) -> str:
    """Returns any public entry as a short sentence."""
    speaker, words = event.data.get("speaker"), event.data.get("text")
    if event.kind == "say" and isinstance(speaker, str) and isinstance(words, str):
        return quoting(f"{clipped(speaker, _LONGEST_NAME)} said", words)
    return gist(event.text, 180)


def in_full(text: str, longest: int) -> str:
    """Returns a whole text as one plain paragraph, with an ellipsis if it had to be cut."""
    whole = " ".join(filter(None, (gist(line, LONGEST_TEXT) for line in text.splitlines())))
    kept = gist(whole, longest) if len(whole) > longest else whole
    return kept if kept == whole or kept.endswith("…") else f"{kept} …"


def what_happened(state: StoryState, session: int, room: int) -> list[str]:
    """Returns a paragraph for each scene that mattered in a session, in about `room` characters."""
    memories = state.chronicle.of(session)
    if any(memory.kind == "narration" for memory in memories):
        memories = [it for it in memories if it.is_marked or it.kind not in _ONLY_THE_CARDS]
    told = {it: words for it in memories if (words := _sentence(state, it))}
    # A scene is recalled by its own words only if nothing else is remembered of it.
    eventful = {memory.scene for memory in told if memory.kind != "scene"}
    told = {it: told[it] for it in told if it.kind != "scene" or it.scene not in eventful}
    chosen = _in_order(list(_foremost(told, room)))
    paragraphs, last_scene = [], None
    for key, memories in _in_paragraphs(chosen):
        text = " ".join(_without_echoes(told[memory] for memory in memories))
        scene = state.index_cards.get(key or "", None) if key != last_scene else None
        # A narration is whole sentences of its own, and says where it is.
        is_placed = memories[0].kind != "narration"
        paragraphs.append(
            f"In “{_title(scene)}”, {continuing(text)}" if scene and is_placed else text
        )
        last_scene = key
    return paragraphs


def _in_order(memories: list[Memory]) -> list[Memory]:
    """Returns the memories as they happened, but with a scene's own recap leading its scene."""

    def place(memory: Memory) -> tuple[int, bool]:
        if memory.kind != "narration":
            return memory.seq, True
        return min(it.seq for it in memories if it.scene == memory.scene), False

    return sorted(memories, key=place)


def _in_paragraphs(memories: list[Memory]) -> list[tuple[str | None, list[Memory]]]:
    """Returns the memories in runs, with their scenes. A scene, death or narration starts one."""
    runs: list[tuple[str | None, list[Memory]]] = []
    for memory in memories:
        scene = memory.scene or (runs[-1][0] if runs else None)
        if not runs or scene != runs[-1][0] or memory.kind in ("death", "narration"):
            runs.append((scene, []))
        runs[-1][1].append(memory)
    return runs


def _without_echoes(sentences: Iterable[str]) -> Iterator[str]:
    """Yields the sentences, with "Later" for the lead to a quotation that repeats the last one."""
    last = None
    for sentence in sentences:
        lead, colon, quotation = sentence.partition(": “")
        yield f"Later{colon}{quotation}" if colon and lead == last else sentence
        last = lead


def _foremost(told: dict[Memory, str], room: int) -> Iterator[Memory]:
    """Yields the memories that matter most, while they fit.

    Each makes the next of its kind matter less, so that a recap is never a list of draws.
    """
    left, kinds, scenes, said = list(told), Counter[str](), set(), ""

    def worth(memory: Memory) -> tuple[int, int]:
        repeats = 0 if memory.rank == Matters.GRAVE else kinds[memory.kind]
        return memory.rank - repeats, memory.seq

    while (best := max(left, key=worth, default=None)) and worth(best)[0] > Matters.NONE:
        left.remove(best)
        length = len(told[best]) + (0 if best.scene in scenes else _ROOM_FOR_A_SCENE)
        # A telling is quoted whole, so it may run over.
        fits = room > 0 if best.kind == "say" else length <= room
        # No death or return is left out, to save room or because it reads like another.
        if best.matters == Matters.GRAVE or (told[best] not in said and fits):
            room -= length
            kinds[best.kind] += 1
            scenes.add(best.scene)
            said += told[best]
            yield best


def _sentence(state: StoryState, memory: Memory) -> str:
    """Returns a memory's sentence. It is empty if its card is no longer there for all to see."""
    if memory.lore is None:
        return memory.text
    card = state.index_cards.get(memory.lore, None)
    if card is None:
        return ""
    if memory.kind == "scene":
        return quoting("It began like this", card.text) if gist(card.text) else ""
    if memory.of_the_back:
        about = mentioned(_title(card))
        is_shown = card.back_seen_by is None
        return quoting(f"You learned more of {about}", card.secret) if is_shown else ""
    return quoting(memory.text, card.text) if memory.text else _of_a_card(card)


def _of_a_card(card: StoredCard) -> str:
    """Returns a sentence that says what a card brought to the story."""
    name = _title(card)
    if card.kind == "fact":
        return quoting("You learned something", card.text)
    if card.kind == "clock":
        return f"Time ran out on “{name}”." if card.filled == card.size else ""
    if card.kind in ("handout", "thread", "scene"):
        came = "You read this" if card.kind == "handout" else "Something came up"
        return quoting(came, card.text) if gist(card.text) else f"You learned of “{name}”."
    did = {"person": "met", "place": "learned of", "thing": "found"}[card.kind]
    return quoting(f"You {did} {mentioned(name)}", card.text)


def _has_a_title(scene: StoredCard) -> bool:
    """Returns whether a scene was given a name. One that was typed is named by its own words."""
    return scene.name != clipped(scene.text)


def _title(card: StoredCard) -> str:
    return gist(card.name, _LONGEST_NAME).rstrip(".") or clipped(card.name, _LONGEST_NAME)


def previously(state: StoryState, standing: Iterable[str]) -> str:
    """Returns the recap that opens a session. `standing` has the game's sentences on how it is."""
    now = " ".join([*standing, *_loose_ends(state)])
    past = what_happened(state, state.session - 1, max(ON_A_PHONE - len(now), _LEAST_FOR_THE_PAST))
    return "\n\n".join(filter(None, [*past, now]))


def _loose_ends(state: StoryState) -> Iterator[str]:
    """Yields sentences on the fullest clock, the last open thread, and where the story stopped."""
    still_open = [card for card in state.index_cards.seen_by(None) if not card.closed]
    if ticking := [it for it in still_open if it.size and 0 < (it.filled or 0) < it.size]:
        clock = max(ticking, key=lambda it: (it.filled or 0) / (it.size or 1))
        yield f"The clock on “{_title(clock)}” stands at {clock.filled} of {clock.size}."
    # An answer about the world is titled by its question, and is no loose end.
    questions = {question.name for question in state.playset.world_questions()}
    if threads := [it for it in still_open if it.kind == "thread" and it.name not in questions]:
        words = threads[-1].text if gist(threads[-1].text) else threads[-1].name
        yield f"One matter is still open: {quoted(words)}"
    is_over = state.running and state.running.stage == "ended"
    if not is_over and (scene := state.open_scene):
        is_titled = scene.name not in questions and _has_a_title(scene)
        if is_titled and scene.kind == "place":
            yield f"You are at {mentioned(_title(scene))}."
        elif is_titled:
            yield f"You left off in “{_title(scene)}”."
        else:
            yield quoting("You left off here", capitalised(scene.text))
