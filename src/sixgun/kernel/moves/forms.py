"""Forms, which verbs' guards return to say that a verb is open and what arguments it takes."""

from collections.abc import Callable, Container, Iterable, Sequence
from functools import lru_cache
from typing import Any, TypeAlias

from sixgun.kernel.errors import Malformed
from sixgun.kernel.model import VALUES_SHARED
from sixgun.kernel.moves.offers import Act, Gravity, Preview
from sixgun.kernel.moves.slots import Args, Slot
from sixgun.kernel.wording.words import listed

SlotFactory: TypeAlias = Callable[[], Iterable[Slot]]


class Form:
    """The arguments that a verb asks for just now, or the reason that it is shut.

    Guards run on every move, so slots are best given as a function. That runs only if somebody
    wants them, and must not refuse: the guard has done that.
    """

    def __init__(
        self,
        *slots: Slot | SlotFactory,
        label: str | None = None,
        warning: str | None = None,
        gravity: Gravity | None = None,
        previews: Sequence[Preview] | Callable[[], Sequence[Preview]] = (),
        example: Args | None = None,
        reason: str | None = None,
        acts: Sequence[Act] | Callable[[], Sequence[Act]] = (),
        unlisted: Slot | None = None,
    ) -> None:
        self._slots, self._example, self._previews, self._acts = slots, example, previews, acts
        self.label, self.warning = label, warning
        self.gravity = gravity
        """The gravity to use in the place of the verb's own, if any."""
        self.reason = reason
        """Why the verb is shut, or `None`. A shut form may still have slots worth showing."""
        self._unlisted = unlisted
        """An argument that a program fills in, so no offer asks for it."""

    def slots(self) -> list[Slot]:
        return [slot for each in self._slots for slot in (each() if callable(each) else [each])]

    def previews(self) -> list[Preview]:
        return list(self._previews() if callable(self._previews) else self._previews)

    def acts(self) -> list[Act]:
        return list(self._acts() if callable(self._acts) else self._acts)

    def read(self, args: Args) -> dict[str, Any]:
        """Validates a command's arguments, and returns the handler's, with defaults filled in."""
        slots = self.slots()
        names, read = dict.fromkeys(slot.name for slot in slots), dict[str, Any]()
        if unlisted := self._unlisted:
            given = args.get(unlisted.name)
            read[unlisted.name] = None if given is None else unlisted.read(given, read)
        for name, value in args.items():
            if name not in names and name not in read and value is not None:
                raise Malformed(f"There is no {name[:40]!r} here. This takes {listed(names)}.")
        for slot in slots:
            if not slot.applies(read):
                read.setdefault(slot.name, slot.absent())
            elif (value := args.get(slot.name)) is not None:
                read[slot.name] = slot.read(value, read)
            elif slot.required:
                raise Malformed(f"'{slot.name}' is missing: {slot.label}")
            else:
                read[slot.name] = slot.absent()
        return read

    def example(self, slots: Sequence[Slot]) -> dict[str, Any]:
        """Returns arguments that would be accepted, with a sample for each required slot."""
        args = dict(self._example or {})
        for slot in slots:
            if slot.required and slot.name not in args and slot.applies(args):
                args[slot.name] = slot.sample(args)
        return args


@lru_cache(VALUES_SHARED)
def shut(reason: str) -> Form:
    """Returns the cached form of a verb that is unavailable for this reason."""
    return Form(reason=reason)


class Forms:
    """The form of each of a seat's verbs, open or shut. A guard runs when it is first needed."""

    def __init__(self, verbs: Container[str], guard: Callable[[str], Form]) -> None:
        self._verbs, self._guard = verbs, guard
        self._made: dict[str, Form] = {}

    def __contains__(self, verb: str) -> bool:
        return verb in self._verbs

    def __getitem__(self, verb: str) -> Form:
        if verb not in self._made:
            self._made[verb] = self._guard(verb)
        return self._made[verb]

    def can(self, verb: str | None) -> bool:
        """Returns whether the seat has this verb and it is open."""
        return verb is not None and verb in self._verbs and self[verb].reason is None

    def reason(self, verb: str) -> str | None:
        """Returns why a verb is shut, or `None` if it is open or the seat does not have it."""
        return self[verb].reason if verb in self._verbs else None

    def open(self, *verbs: str) -> list[str]:
        """Returns those of these verbs that are open."""
        return [verb for verb in verbs if verb in self._verbs and self[verb].reason is None]
