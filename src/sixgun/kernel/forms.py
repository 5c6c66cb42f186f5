"""What a verb's guard gives: that the verb is open, and the way to its arguments."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import Any, Literal, TypeAlias

from sixgun.kernel.errors import Malformed
from sixgun.kernel.model import VALUES_SHARED
from sixgun.kernel.offers import Act, Preview
from sixgun.kernel.slots import Args, Slot
from sixgun.kernel.words import listed

Later: TypeAlias = Callable[[], Iterable[Slot]]
Gravity: TypeAlias = Literal["light", "plain", "ruling", "grave"]
"""A light move needs no second tap. A ruling is about the table as it stood when its form was
opened. So is a grave move, which ends a character and is asked about once more."""


class Form:
    """Every guard runs for every seat on every move, so slots are best given as a function.

    That runs only if somebody wants them, and must not refuse: the guard has done that.
    """

    def __init__(
        self,
        *slots: Slot | Later,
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
        """Just now, whatever its verb declares."""
        self.reason = reason
        """Why it is shut. It may still have slots, if they are worth showing."""
        self._unlisted = unlisted
        """An argument that a program fills in, so no offer asks for it."""

    def slots(self) -> list[Slot]:
        return [slot for each in self._slots for slot in (each() if callable(each) else [each])]

    def previews(self) -> list[Preview]:
        return list(self._previews() if callable(self._previews) else self._previews)

    def acts(self) -> list[Act]:
        return list(self._acts() if callable(self._acts) else self._acts)

    def read(self, args: Args) -> dict[str, Any]:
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
        args = dict(self._example or {})
        for slot in slots:
            if slot.required and slot.name not in args and slot.applies(args):
                args[slot.name] = slot.sample(args)
        return args


@lru_cache(VALUES_SHARED)
def shut(reason: str) -> Form:
    return Form(reason=reason)


class Forms(dict[str, Form]):
    """One for each of a seat's verbs, open or shut."""

    def can(self, verb: str | None) -> bool:
        return verb is not None and verb in self and self[verb].reason is None

    def reason(self, verb: str) -> str | None:
        return self[verb].reason if verb in self else None

    def open(self, *verbs: str) -> list[str]:
        return [verb for verb in verbs if self.can(verb)]
