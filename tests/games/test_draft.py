"""The draft passes the cases that `web/src/moves/draftCases.test.ts` runs on the browser's.

Each group in the file is an offer, less what is usual, with its cases. A case gives what was
`chosen`, and expects the `args` that are not null, the first slot that is `missing` if any is, and
perhaps what the button `says`.
"""

import json
from pathlib import Path

import pytest

from sixgun.kernel.moves.draft import Draft
from sixgun.kernel.moves.offers import Offer

GROUPS = json.loads(Path(__file__).with_name("draft_cases.json").read_text(encoding="utf-8"))
SUM = {"terms": [], "total": 0, "verdict": "The verdict", "good": True}


def choice_of(short):
    fields = {"value": short} if isinstance(short, str) else short
    return {"label": fields["value"]} | fields


def slot_of(short):
    slot = {"label": short["name"]} | short
    if "choices" in short:
        slot["choices"] = [choice_of(choice) for choice in short["choices"]]
    return slot


def offer_of(group):
    return Offer(
        verb="go",
        label="Go",
        enabled=True,
        slots=[slot_of(slot) for slot in group["slots"]],
        previews=[preview | {"sum": SUM} for preview in group.get("previews", [])],
        acts=group.get("acts", []),
    )


@pytest.mark.parametrize(
    ("group", "case"),
    [pytest.param(it, case, id=name) for it in GROUPS for name, case in it["cases"].items()],
)
def test_a_shared_case(group, case):
    draft = Draft(offer_of(group), case["chosen"])

    assert {name: it for name, it in draft.args.items() if it is not None} == case["args"]
    assert next((slot.name for slot in draft.missing), None) == case.get("missing")
    if "says" in case:
        assert draft.act == case["says"]
