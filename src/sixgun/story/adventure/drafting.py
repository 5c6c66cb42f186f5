"""Words a dealt adventure as index cards, with backs that a person or the table can run."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any, Final, NamedTuple, TypeAlias

from sixgun.kernel.wording.words import capitalised, listed
from sixgun.story.adventure.rules import AdventureRules
from sixgun.story.adventure.script import Line
from sixgun.story.adventure.stock import (
    AllyScene,
    Ending,
    HandScene,
    OwnScene,
    Plot,
    StockChoice,
    StockScene,
    Thread,
)
from sixgun.story.limits import subjects

Fields: TypeAlias = dict[str, Any]

_SLOT: Final = re.compile(r"\{(\w+)\}")
_STARTS_A_SENTENCE: Final = re.compile(r"(^|[.!?]”? |“)$")
_FULL_NAME: Final = re.compile(r"[A-Z]\w+ [A-Z]\w+")
_A_REMINDER: Final = "You know {friend} of old: “{about}”"
_BRACKETS: Final = str.maketrans("()", "[]")


class LooseEnd(NamedTuple):
    """A thread that an earlier adventure left open, and the line with which it comes back."""

    name: str
    later: Line


class Deal(NamedTuple):
    """The parts that were chosen for an adventure, and the words for their slots."""

    plot: Plot
    ally: AllyScene
    own: OwnScene | None
    hand: HandScene
    people: dict[str, str]
    slots: dict[str, str]
    is_at_home: bool
    """Whether the town is the table's own, which has a card already."""
    loose_end: LooseEnd | None
    clock_size: int


class _Outcomes(NamedTuple):
    """The directions that follow a choice's success and its failure, beside its own."""

    success: str = ""
    failure: str = ""


def drafted_cards(deal: Deal, rules: AdventureRules[Any]) -> Iterator[Fields]:
    """Yields the fields of each of an adventure's cards, with its scenes in order."""
    drafter = _Drafter(deal, rules)
    scenes = drafter.scenes()
    yield drafter.outline([scene["name"] for scene in scenes])
    yield from drafter.cast()
    yield from scenes
    yield from drafter.threads


class _Drafter:
    def __init__(self, deal: Deal, rules: AdventureRules[Any]) -> None:
        self._deal, self._plot, self._rules = deal, deal.plot, rules
        self.threads: list[Fields] = []
        self._people = dict(deal.people)
        if _FULL_NAME.fullmatch(friend := deal.slots.get("friend", "")):
            self._people["friend"] = friend

    def _filled(self, text: str, after: str = "") -> str:
        """Fills a text's slots. A person is a surname once they are named in it, or in `after`."""
        met = set(_SLOT.findall(after))

        def words(slot: re.Match[str]) -> str:
            if name := self._people.get(slot[1]):
                said = name.split()[-1] if slot[1] in met else name
                met.add(slot[1])
                return said
            # What the players wrote must not be read as a direction.
            said = self._deal.slots[slot[1]].translate(_BRACKETS)
            return capitalised(said) if _STARTS_A_SENTENCE.search(text, 0, slot.start()) else said

        return _SLOT.sub(words, text)

    def outline(self, scenes: Sequence[str]) -> Fields:
        plot, (*in_order, won, lost) = self._plot, scenes
        back = [
            f"**The trouble.** {plot.opening.then}",
            f"**What {{adversary}} wants.** {plot.adversary.want}",
            f"**The secret.** {plot.adversary.secret}",
            f"**The scenes**, in order, are {listed(in_order)}. It ends with {won} or {lost}.",
        ]
        return {"kind": "handout", "name": plot.title, "secret": self._filled("\n\n".join(back))}

    def cast(self) -> Iterator[Fields]:
        deal, plot = self._deal, self._plot
        behind = self._filled(f"{plot.adversary.want} {plot.adversary.secret}")
        people: list[tuple[str, str, Fields]] = [
            ("adversary", plot.adversary.text, {"hits": 2, "secret": behind}),
            ("witness", plot.witness.text, {}),
            ("ally", deal.ally.ally.text, {}),
            ("hand", deal.hand.hand.text, {"hits": 1}),
        ]
        for slot, text, more in people:
            name = deal.people[slot]
            front = self._filled(text)
            yield {
                "kind": "person",
                "name": name,
                "aliases": name.split()[-1:],
                "text": front,
            } | more
        if not deal.is_at_home:
            yield {
                "kind": "place",
                "name": deal.slots["town"],
                "text": self._filled(plot.town.text),
            }
        yield {"kind": "place", "name": deal.slots["lair"], "text": self._filled(plot.lair.text)}
        clock = {"name": plot.clock.name, "text": self._filled(plot.clock.text)}
        yield {"kind": "clock", "size": deal.clock_size, "filled": 0} | clock

    def scenes(self) -> list[Fields]:
        """Returns the scenes in order, and adds the threads that they can leave to `threads`."""
        deal, plot, clock = self._deal, self._plot, self._plot.clock.name
        owed, spared, loose = map(
            self._thread, (deal.ally.thread, deal.hand.spared, deal.hand.loose)
        )
        first = [_line("First", "", f"Reveal {clock}")]
        if deal.loose_end:
            first.append(_line(f"If “{deal.loose_end.name}” is known", *deal.loose_end.later))
        middle, at_the_turn = [], []
        if deal.own:
            loss = self._thread(deal.own.thread)
            costs = [_Outcomes(failure=f"Reveal “{loss}”")] * 2
            again = []
            if deal.slots.get("about"):
                again.append(_line("First", self._filled(_A_REMINDER, deal.own.text)))
            middle = [self._scene(deal.own, costs, first=again, then=plot.after_own)]
            at_the_turn = [self._comes_back(loss, deal.own.thread, "Harder", plot.schemer)]
        repays = "Harder" if deal.hand.spared.betrays else "Easier"
        at_the_end = [
            _line("First", "", f"Stop {clock}"),
            _line(f"If {clock} is full", self._filled(plot.clock.full, plot.showdown.text)),
            self._comes_back(owed, deal.ally.thread, "Easier"),
            self._comes_back(spared, deal.hand.spared, repays),
        ]
        at_the_turn.append(self._comes_back(loose, deal.hand.loose, "Harder", plot.schemer))
        gets_away = f"Reveal “{loose}”"
        mercy = [_Outcomes("", gets_away), _Outcomes(f"Reveal “{spared}”", gets_away)]
        endings = _Outcomes(f"Go to {plot.won.name}", f"Go to {plot.lost.name}")
        scenes = [
            self._scene(plot.opening, first=first),
            self._scene(deal.ally, [_Outcomes(f"Reveal “{owed}”")] * 2, then=plot.after_ally),
            *middle,
            self._scene(plot.clue),
            self._scene(deal.hand, mercy, then=plot.after_hand, foe="hand"),
            self._scene(plot.reversal, first=at_the_turn, after_any=f"Tick {clock}"),
            self._scene(plot.showdown, [endings] * 3, first=at_the_end, is_timed=False),
        ]
        for scene, after in pairwise(scenes):
            scene["secret"] += "\n" + _line("Next", after["name"])
        return [*scenes, self._ending(plot.won, "Easier"), self._ending(plot.lost, "Harder")]

    def _thread(self, thread: Thread, back: str = "") -> str:
        """Adds a thread's card, and returns its name."""
        name = capitalised(self._filled(thread.name, after=thread.name))
        front = self._filled(thread.text)
        self.threads.append({"kind": "thread", "name": name, "text": front, "secret": back})
        return name

    def _comes_back(self, name: str, thread: Thread, shift: str, foe: str = "{adversary}") -> str:
        later = thread.later.replace("{adversary}", foe)
        return _line(f"If “{name}” is known", self._filled(later, "{adversary}"), shift)

    def _scene(
        self,
        scene: StockScene,
        outcomes: Sequence[_Outcomes] = (_Outcomes(), _Outcomes()),
        *,
        first: Sequence[str] = (),
        then: str = "",
        after_any: str = "",
        foe: str = "adversary",
        is_timed: bool = True,
    ) -> Fields:
        lines = [*self._subjects(scene.subjects), *first]
        tick = f"Tick {self._plot.clock.name}" if is_timed else ""
        for choice, outcome in zip(scene.choices, outcomes, strict=True):
            lines += self._choice(choice, outcome, scene.text, self._deal.people[foe], tick)
        if then := then or scene.then:
            lines.append(_line("Then", self._filled(then, scene.text), after_any))
        if scene.recap:
            lines.append(_line("Recap", self._filled(scene.recap)))
        front = self._filled(scene.text)
        return {"kind": "scene", "name": scene.name, "text": front, "secret": "\n".join(lines)}

    def _choice(
        self, choice: StockChoice, outcome: _Outcomes, front: str, foe: str, tick: str
    ) -> Iterator[str]:
        label = self._filled(choice.label, after=choice.label)
        if choice.level is not None:
            label += f" `{self._rules.call(choice.level, is_a_fight=choice.fight)}`"
        yield _line("Choice", label, f"Fight: {foe}" if choice.fight else "")
        slow = tick if choice.slow else ""
        yield "  " + _line("Success", self._filled(choice.success, front), slow, outcome.success)
        if choice.level is not None:
            hurt = choice.hurt and f"{self._rules.light_harm}: {choice.hurt}"
            harm = f"Gunshot: {choice.shot}" if choice.shot else hurt
            words = self._filled(choice.failure, front)
            yield "  " + _line("Failure", words, tick, outcome.failure, self._filled(harm, harm))

    def _ending(self, ending: Ending, shift: str) -> Fields:
        clock = self._plot.clock.name
        later = _line("Later", self._filled(ending.thread.later), shift)
        lines = [
            *self._subjects(()),
            _line(f"Unless {clock} is full", self._filled(ending.in_time, ending.text)),
            _line(f"If {clock} is full", self._filled(ending.too_late, ending.text)),
            _line("Then", "", f"Reveal “{self._thread(ending.thread, later)}”"),
            _line("Recap", self._filled(ending.recap)),
            _line("Next", "The end"),
        ]
        front = self._filled(ending.text)
        return {"kind": "scene", "name": ending.name, "text": front, "secret": "\n".join(lines)}

    def _subjects(self, own: Sequence[str]) -> list[str]:
        """Returns a scene's content note, if it needs one. Every scene has its plot's subjects."""
        keys = dict.fromkeys([*self._plot.subjects, *own])
        return [_line("Subjects", ", ".join(subjects()[key].label for key in keys))] if keys else []


def _line(label: str, words: str, *directions: str) -> str:
    """Returns a labelled line of a back, with any directions in brackets."""
    given = " ".join(f"{it.removesuffix('.')}." for it in directions if it)
    return " ".join(filter(None, [f"- **{label}:**", words, given and f"({given})"]))
