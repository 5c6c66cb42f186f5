"""Runs an adventure a step at a time, at a table where no person is the game master.

A result is told in the same move as its last card, so an undo takes both back.
"""

from collections.abc import Sequence
from typing import Final

from sixgun.kernel.model import LONGEST_TEXT, MOST
from sixgun.kernel.play import Play
from sixgun.kernel.wording.words import adding, clipped
from sixgun.story.adventure.dealing import deal_cards
from sixgun.story.adventure.own_ideas import outcome_of
from sixgun.story.adventure.prep import Prep
from sixgun.story.adventure.progress import Harm, Progress, SceneChoice
from sixgun.story.adventure.reading_out import announce, follow_directions, lose_time, narrate
from sixgun.story.adventure.rules import AdventureRules, Result
from sixgun.story.adventure.script import Line, Script, Way, read_script
from sixgun.story.lore.cards import StoredCard
from sixgun.story.lore.writing import write
from sixgun.story.state import A_GOOD_SESSION, S, StoryState

_AS_TOLD: Final = "That is how it goes."
_RULED_OUT: Final = "The prepared story ends on something that is ruled out, so here is another."
_LEFT_THERE: Final = "The story leaves it there."
_AT_A_PRICE: Final = "But it is harder than it looked, and costs time."
_LONGEST_ROUTE: Final = 20


def go_on(play: Play[S], rules: AdventureRules[S]) -> None:
    """Takes the next step: says what follows a win, does a wound, or opens the next scene."""
    state, now = play.state, play.state.adventure
    if now is None or now.stage == "ended":
        begin(play, rules)
    elif now.stage == "won" and not state.scene_was_waved:
        tell_outcome(play, rules, rules.last_win(state) or Result(play.seat, is_success=True))
    elif now.harm and not state.scene_was_waved:
        harm, now.harm = now.harm, None
        rules.harm(play, harm)
        _end_if_over(play)
    else:
        _leave_for_the_next(play, rules, now)


def begin(play: Play[S], rules: AdventureRules[S]) -> None:
    """Opens the first scene of the prep. If there is none to play, it deals an adventure."""
    state, prep, played = play.state, Prep(play.state), list[str]()
    route = _route(prep, prep.first_scene())
    if route and read_script(route[-1].secret).has_the_end and prep.is_ruled_out(route[-1]):
        narrate(play, [_RULED_OUT])
        route, played = [], [scene.id for scene in route]
    scene = _first_allowed(prep, next(iter(route), None), played)
    if scene is None:
        _put_away(play, played)
        _open(play, rules, deal_cards(play, rules, is_improvised=True), [])
        return
    is_the_premise = state.adventure is None and scene.of_playset
    handouts = [it for it in prep.cards if it.kind == "handout" and it.pinned and it.is_public]
    premise = [it.text for it in handouts if is_the_premise and not it.secret]
    _open(play, rules, scene, played, narrate(play, premise))


def _leave_for_the_next(play: Play[S], rules: AdventureRules[S], now: Progress) -> None:
    state = play.state
    rules.send_off(play, now.foes)
    meanwhile = rules.clear_away(play)
    prep = Prep(state)
    cards, played = state.index_cards.all, list(now.played)
    scene = cards.get(now.next or "")
    if now.stage != "told" and now.scene in cards:
        scene = _past(prep, cards[now.scene], played)
    if scene := _first_allowed(prep, scene, played):
        _open(play, rules, scene, played, meanwhile)
        return
    is_cut_short = len(played) > len(now.played) + 1
    now.played, now.next, now.harm, now.stage = played, None, None, "told"
    now.told = _paragraphs(meanwhile, narrate(play, [_LEFT_THERE]))
    _end_if_over(play)
    if is_cut_short:
        begin(play, rules)


def _route(prep: Prep, scene: StoredCard | None) -> list[StoredCard]:
    """Returns an evening's worth of the scenes from this one on, if all were to go well."""
    route: list[StoredCard] = []
    while scene and len(route) < _LONGEST_ROUTE:
        route.append(scene)
        scene = _past(prep, scene, [it.id for it in route])
    return route


def _first_allowed(prep: Prep, scene: StoredCard | None, played: list[str]) -> StoredCard | None:
    """Returns the first scene from here that is not ruled out, and adds the others to `played`."""
    while scene and (scene.removed or prep.is_ruled_out(scene)):
        played.append(scene.id)
        scene = _past(prep, scene, played)
    return scene


def _past(prep: Prep, scene: StoredCard, played: Sequence[str]) -> StoredCard | None:
    """Returns where a scene that is left out would have led, if it had gone well."""
    script = read_script(scene.secret)
    return prep.scene_after(scene, [script.ways[0].success or Line(), *script.then], played)


def _open(
    play: Play[S], rules: AdventureRules[S], scene: StoredCard, played: list[str], before: str = ""
) -> None:
    """Opens a scene: reads out its front and the lines that are due, and offers its choices.

    `before` is what was read out just ahead of it, and is to stay on show.
    """
    state, prep, script = play.state, Prep(play.state), read_script(scene.secret)
    due = [opening for opening in script.openings if prep.holds(opening, scene)]
    lines = [opening.line for opening in due]
    steps = sum(line.steps_harder for line in lines) if rules.heeds_difficulty(state) else 0
    choices = _choices(play, rules, prep, scene, script, steps)
    if choices != _choices(play, rules, prep, scene, script, 0):
        lines.append(Line(f"That makes this {'harder' if steps > 0 else 'easier'}."))
    state.stage(scene)
    state.scenes %= A_GOOD_SESSION
    write(play, scene.replace(seen_by=None, session=state.session))
    announce(play, "scene", adding("A new scene", scene.name), text=scene.name, lore=scene.id)
    state.adventure = now = Progress(scene=scene.id, choices=choices, played=[*played, scene.id])
    if not choices:
        lines += script.then
        now.stage = "told"
        _settle_what_is_next(play, scene, lines)
    words = [scene.text, *(line.words for line in lines)]
    told = narrate(play, words, "" if choices else _recap(script, now, words))
    now.told = _paragraphs(before, told)
    follow_directions(play, scene, [Line(scene.text), *lines])
    for opening in due:
        # A thread that has come back is no longer open.
        for card in prep.named_in(opening.condition, scene):
            if card.kind == "thread" and card.is_public and not card.of_playset:
                write(play, play.state.index_cards.all[card.id].replace(closed=True))
    _end_if_over(play)


def _choices(
    play: Play[S],
    rules: AdventureRules[S],
    prep: Prep,
    scene: StoredCard,
    script: Script,
    steps_harder: int,
) -> list[SceneChoice]:
    """Returns the scene's choices that are not ruled out. One with no name must call for a move."""

    def choice_of(way: Way) -> SceneChoice:
        codes = (" ".join(code.lower().split()) for code in way.codes)
        call = next(filter(rules.calls.fullmatch, codes), "")
        foes = [card for card in prep.named_in(way.foes, scene) if card.kind == "person"]
        success, harm = way.success or Line(), way.failure.harm if way.failure else None
        return SceneChoice(
            label=way.label,
            call=call and rules.shifted(call, steps_harder),
            foes=[card.id for card in foes if not prep.is_ruled_out(card)][:MOST],
            takes_time=any(card.size for card in prep.named_in(success.cards_directed, scene)),
            risks_a_bullet=harm is not None and harm[0] == "gunshot",
        )

    allowed = (way for way in script.ways[:MOST] if not play.state.limits.are_hit_by(way.label))
    return [choice for choice in map(choice_of, allowed) if choice.label or choice.call]


def after_a_move(play: Play[S], rules: AdventureRules[S]) -> None:
    """Opens a scene for a session that has none, and tells what comes of a result."""
    state, now = play.state, play.state.running
    if state.in_session and not play.before.in_session:
        if state.runs_itself and (now is None or now.stage == "ended" or state.scene_was_waved):
            go_on(play, rules)
        return
    if now is None or not state.in_session:
        return
    is_open = now.stage == "open" and not state.scene_was_waved
    if (result := rules.result(play)) is None:
        if is_open and not rules.is_under_way(state):
            now.chosen = None
    elif is_open and result.is_theirs_to_tell:
        now.stage = "won"
    elif is_open:
        tell_outcome(play, rules, result)
    elif not result.is_success and state.practising:
        now.told = narrate(play, [outcome_of(state, now, result)])


def tell_outcome(play: Play[S], rules: AdventureRules[S], result: Result) -> None:
    """Reads out what follows a result, does what the scene directs, and settles where it leads."""
    state, now = play.state, play.state.adventure
    assert now
    scene, choice = state.index_cards.all[now.scene], now.main_choice
    script = read_script(scene.secret)
    way = script.way(choice.label if choice else None)
    line = (way and (way.success if result.is_success else way.failure)) or Line()
    is_as_written = now.chosen is not None or not (choice and choice.label)
    words, harm = (line.words, line.harm) if is_as_written else ("", None)
    if state.limits.are_hit_by(f"{words} {harm[1] if harm else ''}"):
        words, harm = "", None
    # The winner's telling stands, unless the scene has something to hand over.
    gives = any(not card.is_public for card in Prep(state).named_in(words, scene))
    telling = _winners_telling(state) if now.stage == "won" and not gives else ""
    # Only the scene's own words can reveal a card, and never a name that a player typed.
    lines = [Line("" if telling else words, line.directions), *script.then]
    words = _AS_TOLD if telling else words or outcome_of(state, now, result)
    now.stage = "told"
    _settle_what_is_next(play, scene, lines)
    recap = _recap(script, now, [telling or words, *(it.words for it in script.then)])
    came = narrate(play, [words], recap)
    said = len(play.events)
    follow_directions(play, scene, lines[:1])
    # Without the scene's own words, only a thread that it leaves says what was won or lost.
    threads = [it for it in play.events[said:] if it.data.get("in_passing") == "thread"]
    left = [it.data["text"] for it in threads if words != line.words]
    # Where the scene says nothing of a failure, it costs time.
    if result.costs_time or not (result.is_success or (way and way.failure)):
        lose_time(play, _AT_A_PRICE if result.costs_time else "")
    rules.send_off(play, now.foes)
    if harm:
        now.harm = Harm(seat=result.seat, kind=harm[0], text=harm[1])
    if now.harm and not rules.harm_waits:
        rules.harm(play, now.harm)
        now.harm = None
    then = narrate(play, [line.words for line in script.then])
    follow_directions(play, scene, script.then)
    now.told = _paragraphs(telling or came, *left, _AT_A_PRICE if result.costs_time else "", then)
    _end_if_over(play)


def _winners_telling(state: StoryState) -> str:
    """Returns how the chronicle has the telling of this scene, or "" if none was given."""
    tellings = (it for it in reversed(state.chronicle.of(state.session)) if it.kind == "say")
    return next((it.text for it in tellings if it.scene == state.staging.scene), "")


def _recap(script: Script, now: Progress, told: Sequence[str]) -> str:
    """Returns a scene's own recap. For a last scene that has none, it is what was told."""
    return script.recap or ("" if now.next else " ".join(told))


def _paragraphs(*texts: str) -> str:
    return clipped("\n\n".join(filter(None, texts)), LONGEST_TEXT)


def _settle_what_is_next(play: Play[S], scene: StoredCard, lines: Sequence[Line]) -> None:
    now = play.state.adventure
    assert now
    after = Prep(play.state).scene_after(scene, lines, now.played)
    now.next = after.id if after else None


def _end_if_over(play: Play[S]) -> None:
    """Ends the adventure, and winds the session down, if its last scene has been told."""
    now = play.state.adventure
    if now and now.stage == "told" and not (now.next or now.harm):
        now.stage, play.state.scenes = "ended", A_GOOD_SESSION
        _put_away(play, now.played)


def _put_away(play: Play[S], played: Sequence[str]) -> None:
    """Closes the clocks of these scenes, and the hidden cards that they might have led to."""
    prep, cards = Prep(play.state), play.state.index_cards.all
    scenes = [cards[key] for key in played if key in cards]
    named = [card for scene in scenes for card in prep.named_in(scene.secret, scene)]
    for card in {it.id: it for it in (*scenes, *named)}.values():
        if card.size or not card.is_public:
            write(play, card.replace(closed=True, omens=None))
