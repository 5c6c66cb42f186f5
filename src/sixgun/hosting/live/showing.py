"""Caches the views of one version of a table, so that each is built once for all who want it."""

from collections.abc import Collection
from typing import NamedTuple

from pydantic_core import to_json

from sixgun.kernel.diffs import changes_between
from sixgun.kernel.views.viewing import Viewpoint
from sixgun.story.view import StoryView
from sixgun.tables.snapshot import Snapshot


class Sight(NamedTuple):
    """The key of a cached view: whose it is, and which offers it includes."""

    seat: str | None
    offers: tuple[str, ...] | None = None
    """The verbs whose offers are wanted, besides those that the next step names. `None` is all."""
    json_only: bool = False
    """Whether to cache only the view's JSON, as for HTTP, where no later view is compared with it.
    """


class ViewCache:
    """A cache of one snapshot's views, and of the changes that lead to them from earlier ones.

    It keeps no `Viewpoint`: holding every form until the next move costs a tenth more CPU.
    """

    def __init__(self, snapshot: Snapshot, sights: Collection[Sight] = ()) -> None:
        self._views = snapshot.views()
        points = {seat: self._views.seen_from(seat) for seat in {sight.seat for sight in sights}}
        self._built: dict[Sight, StoryView] = {}
        self._json: dict[Sight, bytes] = {}
        self._public_changes: dict[int, bytes] = {}
        """The JSON of the changes to the public part, by the version that they start from."""
        for sight in sights:
            view = _view(points[sight.seat], sight.offers)
            if sight.json_only:
                self._json[sight] = to_json(view)
            else:
                self._built[sight] = view

    def view(self, sight: Sight) -> StoryView:
        if (view := self._built.get(sight)) is None:
            view = _view(self._views.seen_from(sight.seat), sight.offers)
            # A client can make up any number of lists of offers, so those are not kept.
            if not (sight.offers or sight.json_only):
                self._built[sight] = view
        return view

    def view_json(self, sight: Sight) -> bytes:
        json = self._json.get(sight) or to_json(self.view(sight))
        if sight.json_only or sight in self._built:
            self._json[sight] = json
        return json

    def changes_json(self, had: StoryView, view: StoryView) -> bytes:
        """Returns the JSON list of changes from `had`, an earlier view of this table, to `view`.

        It compares only what one seat may know, so not even the list's size can tell more.
        """
        old, public = vars(had), self._views.public
        if had.version not in self._public_changes:
            self._public_changes[had.version] = to_json(changes_between(old, public))[1:-1]
        own = {field: value for field, value in vars(view).items() if field not in public}
        in_offers = []
        if [it.verb for it in had.offers] == [it.verb for it in view.offers]:
            # Compare offers singly: a list's diff resends all that lie between two that differ.
            for at, (before, now) in enumerate(zip(had.offers, own.pop("offers"), strict=True)):
                if before is not now:
                    in_offers += changes_between(vars(before), vars(now), ("offers", at))
        own_changes = to_json(changes_between(old, own) + in_offers)[1:-1]
        return b"[%b]" % b",".join(filter(None, (self._public_changes[had.version], own_changes)))


def _view(point: Viewpoint[StoryView], offers: Collection[str] | None) -> StoryView:
    return point.view(None if offers is None else {*point.next.verbs(), *offers})
